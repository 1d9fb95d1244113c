// Marks the words in which two posts differ.

const WORD = /[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)*|[\p{S}#@%&]/gu;

function folded(word) {
  return word.normalize('NFKC').toLowerCase().replaceAll('’', "'");
}

function wordsOf(text) {
  return (text.match(WORD) ?? []).map(folded);
}

/**
 * A text with its differences from another marked. No word that the other has is marked, unless it
 * is in conflict.
 *
 * @param evidence the measure's own marks in this text, if it has compared the two
 */
function withDifferences(text, other, evidence) {
  const others = new Set(wordsOf(other));
  const lacking = [...text.matchAll(WORD)].filter(([word]) => !others.has(folded(word)));
  const marks = [];
  for (const {0: word, index: start} of lacking) {
    const end = start + word.length;
    const known = evidence?.find(mark => mark.start < end && start < mark.end);
    const kind = known?.kind ?? (evidence ? 'minor' : 'unmatched');
    const last = marks.at(-1);
    if (last?.kind === kind && /^[ \p{P}]{0,3}$/u.test(text.slice(last.end, start))) {
      last.end = end;
    } else {
      marks.push({start, end, kind});
    }
  }
  const conflicts = evidence?.filter(mark => mark.kind === 'conflict') ?? [];
  return markedText(text, [...conflicts, ...marks],
      (mark, piece) => element('mark', {className: mark.kind}, piece));
}

/** Says why nothing is marked, where the two posts have the same words. */
function sameness(first, second) {
  const [a, b] = [first, second].map(post => wordsOf(`${post.title} ${post.body}`));
  if (a.join(' ') === b.join(' ')) {
    return 'the same words';
  }
  const distinct = words => [...new Set(words)].sort().join(' ');
  return distinct(a) === distinct(b) ? 'the same words in another order' : '';
}
