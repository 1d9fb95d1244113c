// Shows Solr's answers: the verdict, and the two rankings.
import {drawAlignment} from './alignment.js';
import {element, find} from './dom.js';

const LONGEST_QUOTE = 200;

let redraw = () => {};

/** Shows what /similar and /duplicates answered to a post. */
export function showAnswers(asked, similar, duplicates) {
  showVerdict(duplicates);
  const asDuplicate = hit => duplicates.docs.find(duplicate => duplicate.id === hit.id);
  const [original] = duplicates.docs;
  // The verdict's question is always listed, but its score there is not a similarity.
  const hits = original && !similar.docs.some(hit => hit.id === original.id)
      ? [{...original, score: undefined}, ...similar.docs]
      : similar.docs;
  const buttons = hits.map(hit =>
    Object.assign(row('button', hit, asDuplicate(hit)), {onclick: () => choose(hit, true)}));
  const choose = (chosen, clicked) => {
    buttons.forEach((button, i) => button.ariaPressed = hits[i].id === chosen.id);
    find('#compared').replaceChildren(element('bdi', {}, chosen.id),
        asDuplicate(chosen) ? ', a duplicate' : ', not a duplicate');
    redraw = () => drawAlignment(asked, asDuplicate(chosen) ?? chosen);
    redraw();
    if (clicked) {
      find('#why').scrollIntoView({block: 'nearest'});
    }
  };
  showList('#sense', timeTaken(similar), buttons);
  find('#why').hidden = hits.length === 0;
  if (hits.length > 0) {
    choose(original ?? hits[0], false);
  }
}

/** Shows BM25's hits. */
export function showKeywords(answer) {
  showList('#bm25', timeTaken(answer), answer.docs.map(hit => row('div', hit)));
}

/** Says why there are none of BM25's hits. */
export function showKeywordsMissing(why) {
  showList('#bm25', '', [element('p', {className: 'failure'}, why)]);
}

function showVerdict(duplicates) {
  const [original] = duplicates.docs;
  find('#verdict').classList.toggle('duplicate', Boolean(original));
  find('#verdict strong').textContent = original ? 'Asked before' : 'A new question';
  find('#verdict span').replaceChildren(original
      ? element('q', {dir: 'auto'}, titleOf(original))
      : 'No question here asks the same thing.');
  find('#verdict small').textContent = (original
      ? `Duplicate score ${rounded(original.score)}: how surely it asks the same thing, from 0 to 1. `
      : '') + `Judged in ${timeTaken(duplicates)}.`;
}

function showList(section, time, rows) {
  find(`${section} ol`).replaceChildren(...rows.map(each => element('li', {}, each)));
  find(`${section} small`).textContent = time;
}

function row(tag, hit, isDuplicate) {
  return element(tag, {className: 'hit'},
      element('span', {className: 'text', dir: 'auto'}, titleOf(hit)),
      isDuplicate ? element('span', {className: 'badge'}, 'duplicate') : '',
      element('span', {className: 'score'}, hit.score === undefined ? '' : rounded(hit.score)));
}

function titleOf({question, body}) {
  const title = question || body || '';
  return title.length > LONGEST_QUOTE ? `${title.slice(0, LONGEST_QUOTE).toWellFormed()}…` : title;
}

/** Down, so that only the same words show 1.00. */
function rounded(score) {
  return (Math.floor(score * 100) / 100).toFixed(2);
}

function timeTaken({milliseconds}) {
  return `${milliseconds || 'under 1'} ms`;
}

addEventListener('resize', () => redraw());
