/** A new element. Strings among the children become text, never markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** The page's first element that matches. */
export function find(selector) {
  return document.querySelector(selector);
}

/**
 * The stretch of a text from start to end as nodes, cut wherever a mark starts or ends. Each marked
 * piece is what wrap(mark, piece) makes of it; where marks overlap, the earlier in the list wins.
 */
export function markedText(text, marks, wrap, start = 0, end = text.length) {
  const markAt = new Array(end - start);
  for (const mark of marks.toReversed()) {
    markAt.fill(mark, Math.max(0, mark.start - start), Math.max(0, mark.end - start));
  }
  const nodes = new DocumentFragment();
  for (let from = 0, to = 1; from < markAt.length; to++) {
    if (to === markAt.length || markAt[to] !== markAt[from]) {
      const piece = text.slice(start + from, start + to);
      nodes.append(markAt[from] ? wrap(markAt[from], piece) : piece);
      from = to;
    }
  }
  return nodes;
}

/** A count with its noun, as in "1 post" and "1,200 posts". */
export function counted(count, noun) {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
