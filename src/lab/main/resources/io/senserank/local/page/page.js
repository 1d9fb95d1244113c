// Asks Solr's own handlers as the user types, and shows their answers.
import {drawAlignment, reasonsOf} from './alignment.js';
import {element, find} from './dom.js';

const ROWS = 6;
const PAUSE_MILLISECONDS = 60;

const settings = await (await fetch('settings.json')).json();
const question = find('#question');
const language = find('#language');
let asking = new AbortController();
let pause;

async function solr(handler, parameters, signal) {
  const body = new URLSearchParams({rows: ROWS, expandMacros: false, ...parameters});
  const response = await fetch(`solr/${settings.core}/${handler}`, {method: 'POST', body, signal});
  const answer = await response.json();
  if (!response.ok) {
    throw new Error(answer.error.msg);
  }
  return {...answer.response, milliseconds: answer.responseHeader.QTime};
}

/** Unless the question is finished, its last word may be the start of a longer one. */
async function ask(finished) {
  clearTimeout(pause);
  asking.abort();
  asking = new AbortController();
  const {signal} = asking;
  const q = question.value;
  history.replaceState(null, '', '#' + new URLSearchParams(new FormData(find('#ask'))));
  if (!q.trim()) {
    showOnly('#welcome');
    return;
  }
  const bySense = {q, 'sense.lang': language.value, fl: 'id,question,score,why:[sense]'};
  const partial = !finished && /[\p{L}\p{M}\p{N}]$/u.test(q);
  const asPlainWords = {q, defType: 'simple', 'q.operators': '', df: settings.keywordField};
  try {
    // One after another, so that none slows the others and the times can be compared.
    const similar = await solr('similar', {...bySense, 'sense.partial': partial}, signal);
    const duplicates = await solr('duplicates', bySense, signal);
    const keywords = await solr('select', {...asPlainWords, fl: 'id,question,score'}, signal);
    signal.throwIfAborted();
    showOnly('#results');
    showVerdict(duplicates);
    showSuggestions(q, similar, duplicates);
    showList('#bm25', keywords, keywords.docs.map(hit => row('div', hit)));
    find('#results').dataset.question = q;
  } catch (failure) {
    if (!signal.aborted) {
      showProblem(failure);
    }
  }
}

function showOnly(part) {
  for (const each of ['#welcome', '#problem', '#results']) {
    find(each).hidden = each !== part;
  }
}

function showProblem(failure) {
  find('#problem').textContent = `Solr gave no answer: ${failure.message}`;
  showOnly('#problem');
}

function showVerdict({docs: [best], milliseconds}) {
  find('#verdict').className = best ? 'duplicate' : '';
  find('#verdict strong').textContent = best ? 'Asked before' : 'A new question';
  find('#verdict span').replaceChildren(...best
      ? ['It duplicates question ', element('bdi', {}, best.id), `, scoring ${rounded(best.score)}`]
      : ['No question here asks the same thing']);
  find('#verdict small').textContent = timeTaken(milliseconds);
}

function showSuggestions(q, similar, duplicates) {
  const asDuplicate = hit => duplicates.docs.find(duplicate => duplicate.id === hit.id);
  const buttons = similar.docs.map(hit => Object.assign(row('button', hit, asDuplicate(hit)), {
    onclick: () => explain(asDuplicate(hit) ?? hit),
  }));
  const explain = hit => {
    buttons.forEach((button, i) => button.ariaPressed = similar.docs[i].id === hit.id);
    drawAlignment(find('#alignment'), q, hit.question, hit.why);
    find('#reasons').replaceChildren(...reasonsOf(hit.why));
  };
  showList('#sense', similar, buttons);
  const first = duplicates.docs[0] ?? similar.docs[0];
  find('#why').hidden = !first;
  if (first) {
    explain(first);
  }
}

function showList(section, {milliseconds}, rows) {
  find(`${section} ol`).replaceChildren(...rows.map(each => element('li', {}, each)));
  find(`${section} small`).textContent = timeTaken(milliseconds);
}

function row(tag, hit, isDuplicate) {
  return element(tag, {className: 'hit'},
      element('span', {className: 'text', dir: 'auto'}, hit.question),
      isDuplicate ? element('span', {className: 'badge'}, 'duplicate') : '',
      element('span', {className: 'score'}, rounded(hit.score)));
}

/** Down, so that only the same words show 1.00. */
function rounded(score) {
  return (Math.floor(score * 100) / 100).toFixed(2);
}

function timeTaken(milliseconds) {
  return `${milliseconds || 'under 1'} ms in Solr`;
}

function showSize({numFound}) {
  find('#size').textContent = `${numFound.toLocaleString('en')} question${numFound === 1 ? '' : 's'}`;
  if (numFound === 0) {
    find('#welcome').textContent =
        'There are no questions yet. Post some, or start again with: senserank serve --data FILE';
  }
}

const linked = new URLSearchParams(location.hash.slice(1));
const names = new Intl.DisplayNames('en', {type: 'language'});
language.append(...settings.languages.map(code => new Option(names.of(code), code)));
language.value = settings.languages.includes(linked.get('lang')) ? linked.get('lang') : settings.language;
language.hidden = settings.languages.length < 2;
language.onchange = () => ask(true);
question.value ||= linked.get('q') ?? '';
question.oninput = () => {
  clearTimeout(pause);
  pause = setTimeout(ask, PAUSE_MILLISECONDS, false);
};
find('#ask').onsubmit = event => {
  event.preventDefault();
  ask(true);
};
ask(true);
solr('select', {q: '*:*', rows: 0}).then(showSize, showProblem);
