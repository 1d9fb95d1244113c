// Shows what the [sense] transformer says of a hit: which words correspond, and which parts counted.
import {element, find, markedText} from './dom.js';

const SVG = 'http://www.w3.org/2000/svg';
const MOST_REASONS = 12;
const SAME = new Set(['same lemma', 'same number', 'same term']);

/** Plain words for those of the plugin's reasons that need them. */
const PLAIN = {
  'shared sense': 'same meaning',
  'neighbour overlap': 'related in the dictionary',
  'vector closeness': 'used in similar ways',
  'derivation': 'forms of one word',
  'broader or narrower': 'one is more general',
  'identifier part': 'part of a name',
  'spelling': 'spelled alike',
  'direction': 'the other way round',
  'boilerplate': 'repeated elsewhere',
};

/** Everything to mark, the most important first. Either side of a mark may be missing. */
function marksOf(why) {
  const plain = reason => PLAIN[reason] ?? reason;
  // A word that the other title lacks may be in the other body.
  const isLinked = (word, side) => why.links.some(({[side]: linked}) =>
    linked.start === word.start && Boolean(linked.inBody) === Boolean(word.inBody));
  let number = 0;
  return [
    ...why.conflicts.map(conflict => ({...conflict, kind: 'conflict', label: plain(conflict.kind)})),
    ...why.links.map(link => SAME.has(link.reason)
        ? {...link, kind: 'same', label: 'the same word'}
        : {...link, kind: 'reworded', label: plain(link.reason)}),
    ...why.unmatchedInQuery.filter(word => !isLinked(word, 'query'))
        .map(query => ({kind: 'unmatched', label: 'only in yours', query})),
    ...why.unmatchedInText.filter(word => !isLinked(word, 'text'))
        .map(text => ({kind: 'unmatched', label: 'only in theirs', text})),
  ].map(mark => mark.kind !== 'same' && joinsTitles(mark) ? {...mark, number: ++number} : mark);
}

function joinsTitles({query, text}) {
  return query && text && !query.inBody && !text.inBody;
}

/** One of the four texts with its parts and marks, and the elements that each mark got. */
function annotated(text, marks, parts, side, inBody) {
  const isHere = span => span && Boolean(span.inBody) === inBody;
  const spans = marks.filter(mark => isHere(mark[side])).map(mark => ({...mark[side], mark}));
  const pieces = new Map();
  const wrap = ({mark}, piece) => {
    const made = element('mark', {className: mark.kind, title: mark.label}, piece);
    if (mark.number) {
      made.dataset.number = mark.number;
    }
    pieces.set(mark, [...pieces.get(mark) ?? [], made]);
    return made;
  };
  const nodes = new DocumentFragment();
  let done = 0;
  for (const part of joined(parts.filter(isHere), text)) {
    const counted = element('span', {className: `part ${howCounted(part)}`},
        markedText(text, spans, wrap, part.start, part.end));
    // A tag or an id is too short for a label of its own.
    if (/[\p{L}\p{N}]\S*\s+\S/u.test(counted.textContent) || part.kind === 'greeting') {
      counted.dataset.kind = PLAIN[part.kind] ?? part.kind;
    }
    counted.title = `${PLAIN[part.kind] ?? part.kind}, with the weight ${part.weight.toFixed(2)}`;
    nodes.append(markedText(text, spans, wrap, done, part.start), counted);
    done = part.end;
  }
  nodes.append(markedText(text, spans, wrap, done));
  return {nodes, pieces};
}

/** The parts that are not plain prose, in order, with neighbours of one kind made one. */
function joined(parts, text) {
  const all = [];
  for (const part of parts.toSorted((a, b) => a.start - b.start)) {
    const last = all.at(-1);
    if (last?.kind === part.kind && howCounted(last) === howCounted(part)
        && !/[\p{L}\p{N}]/u.test(text.slice(last.end, part.start))) {
      last.end = part.end;
    } else if (part.start >= (last?.end ?? 0)) {
      all.push({...part});
    }
  }
  return all.filter(part => part.kind !== 'prose' || part.weight < 1);
}

function howCounted({weight}) {
  return weight === 0 ? 'ignored' : weight < 1 ? 'less' : 'whole';
}

function box(pieces) {
  const range = new Range();
  range.setStartBefore(pieces[0]);
  range.setEndAfter(pieces.at(-1));
  return range.getBoundingClientRect();
}

function curve(kind, above, below, frame) {
  const middle = words => words.left + words.width / 2 - frame.left;
  const [from, to] = [middle(above), middle(below)];
  const [top, bottom] = [above.bottom - frame.top + 5, below.top - frame.top - 5];
  const bend = (top + bottom) / 2;
  const path = document.createElementNS(SVG, 'path');
  path.setAttribute('class', kind);
  path.setAttribute('d', `M${from},${top} C${from},${bend} ${to},${bend} ${to},${bottom}`);
  return path;
}

/** One title above the other: with lines between their words if each fits on one line. */
function drawTitles(marks, above, below) {
  const container = find('#alignment');
  const lines = [above, below].map(title => element('p', {dir: 'auto'}, title.nodes));
  container.className = '';
  container.replaceChildren(...lines);
  if (lines.some(line => line.offsetHeight > 1.5 * parseFloat(getComputedStyle(line).lineHeight))) {
    container.className = 'wrapped';
    return;
  }
  const curves = container.appendChild(document.createElementNS(SVG, 'svg'));
  const frame = container.getBoundingClientRect();
  curves.append(...marks.filter(mark => above.pieces.has(mark) && below.pieces.has(mark))
      .map(mark => curve(mark.kind, box(above.pieces.get(mark)), box(below.pieces.get(mark)), frame)));
}

/** A list item that puts a mark into words. */
function reason(mark) {
  const words = [mark.query, mark.text].filter(Boolean).map(span => element('bdi', {}, span.text));
  if (words.length === 2) {
    words.splice(1, 0, mark.kind === 'conflict' ? ' ≠ ' : ' ≈ ');
  }
  return element('li', {className: mark.kind}, element('b', {}, ...words), mark.label);
}

/** Fills the card "why", which must be visible, for what was asked and one of its hits. */
export function drawAlignment(asked, {question = '', body = '', why}) {
  const marks = marksOf(why);
  const yours = (text, inBody) => annotated(text, marks, why.queryParts ?? [], 'query', inBody);
  const theirs = (text, inBody) => annotated(text, marks, why.parts ?? [], 'text', inBody);
  drawTitles(marks, yours(asked.title, false), theirs(question, false));
  find('#reasons').replaceChildren(
      ...marks.filter(mark => mark.kind !== 'same').slice(0, MOST_REASONS).map(reason));
  find('#bodies').hidden = !asked.body && !body;
  find('#yours p').replaceChildren(yours(asked.body, true).nodes);
  find('#theirs p').replaceChildren(theirs(body, true).nodes);
}
