// Draws what the [sense] transformer says of a hit: two lines of text, and curves between their words.
import {element} from './dom.js';

const SVG = 'http://www.w3.org/2000/svg';

/** Everything to mark, the most important first. Either side of a mark may be missing. */
function marksOf(why) {
  return [
    ...why.conflicts.map(conflict => ({...conflict, kind: 'conflict', label: conflict.kind})),
    ...why.links.map(link => ({
      ...link, kind: link.reason === 'same lemma' ? 'same' : 'akin', label: link.reason,
    })),
    ...why.unmatchedInQuery.map(query => ({kind: 'unmatched', label: 'only in yours', query})),
    ...why.unmatchedInText.map(text => ({kind: 'unmatched', label: 'only in theirs', text})),
  ];
}

/** One side's passage, cut wherever a mark starts or ends, and a way to find a span on screen. */
function line(whole, passage, marks, side) {
  const marked = marks.filter(mark => mark[side]);
  const ends = marked.flatMap(mark => [mark[side].start, mark[side].end]);
  const hasWord = part => /[\p{L}\p{N}]/u.test(part);
  const start = hasWord(whole.slice(0, passage.start)) ? passage.start : 0;
  const end = hasWord(whole.slice(passage.end)) ? passage.end : whole.length;
  const cuts = [...new Set([start, ...ends, end])].sort((a, b) => a - b);
  const covers = (span, i) => span.start <= cuts[i] && cuts[i + 1] <= span.end;
  const pieces = cuts.slice(1).map((cut, i) => {
    const mark = marked.find(each => covers(each[side], i));
    return element('span', {className: mark?.kind ?? '', title: mark?.label ?? ''},
        whole.slice(cuts[i], cut));
  });
  return {
    paragraph: element('p', {dir: 'auto'}, ...pieces),
    box(span) {
      const covered = pieces.filter((piece, i) => covers(span, i));
      const range = new Range();
      range.setStartBefore(covered[0]);
      range.setEndAfter(covered.at(-1));
      return range.getBoundingClientRect();
    },
  };
}

function curve(kind, above, below, frame) {
  const middle = box => box.left + box.width / 2 - frame.left;
  const [from, to] = [middle(above), middle(below)];
  const [top, bottom] = [above.bottom - frame.top + 5, below.top - frame.top - 5];
  const bend = (top + bottom) / 2;
  const path = document.createElementNS(SVG, 'path');
  path.setAttribute('class', kind);
  path.setAttribute('d', `M${from},${top} C${from},${bend} ${to},${bend} ${to},${bottom}`);
  return path;
}

/** Fills the container, which must be visible, with the query above the text. */
export function drawAlignment(container, query, text, why) {
  const marks = marksOf(why);
  const above = line(query, why.queryPassage, marks, 'query');
  const below = line(text, why.passage, marks, 'text');
  const curves = document.createElementNS(SVG, 'svg');
  container.replaceChildren(element('div', {}, above.paragraph, below.paragraph, curves));
  const frame = curves.getBoundingClientRect();
  curves.append(...marks.filter(mark => mark.query && mark.text)
      .map(mark => curve(mark.kind, above.box(mark.query), below.box(mark.text), frame)));
}

/** List items that put each mark into words, apart from words that are simply the same. */
export function reasonsOf(why) {
  return marksOf(why).filter(mark => mark.kind !== 'same').map(mark => {
    const words = [mark.query, mark.text].filter(Boolean).map(span => element('bdi', {}, span.text));
    if (words.length === 2) {
      words.splice(1, 0, mark.kind === 'conflict' ? ' ≠ ' : ' ≈ ');
    }
    return element('li', {className: mark.kind}, element('b', {}, ...words), mark.label);
  });
}
