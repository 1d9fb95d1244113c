// Asks Solr's own handlers as the user types, and keeps track of whether Solr is there.
import {counted, find} from './dom.js';
import {showAnswers, showKeywords, showKeywordsMissing} from './results.js';
import {fetchSettings, search, SLOW, Unavailable} from './solr.js';

const ROWS = 6;
const KEYSTROKE_MILLISECONDS = 60;
const PAUSE_MILLISECONDS = 600;
const SLOW_MILLISECONDS = 2000;
const WATCH_MILLISECONDS = 1500;
/** Solr refuses a query of over 1,024 clauses. */
const MOST_KEYWORDS = 300;

const [question, body, language] = ['#question', '#body', '#language'].map(find);
/** Null while Solr is unavailable. */
let settings = null;
let asking = new AbortController();
let nextAsk;

function askAfter(milliseconds, ...details) {
  cancel();
  nextAsk = setTimeout(ask, milliseconds, ...details);
}

function cancel() {
  clearTimeout(nextAsk);
  asking.abort();
  asking = new AbortController();
}

/**
 * Searches for what the form holds.
 *
 * @param typing whether the title's last word may be the start of a longer one
 * @param asPrefix the suggestions that such a search gave for the same text
 */
async function ask(typing, asPrefix) {
  if (!settings) {
    return;
  }
  const {signal} = asking;
  const {core} = settings;
  const asked = {title: question.value, body: body.value.trim() ? body.value : ''};
  const partial = Boolean(typing) && /[\p{L}\p{M}\p{N}]$/u.test(asked.title);
  const bySense = {
    'q': asked.title,
    ...asked.body && {'sense.body': asked.body},
    'sense.lang': language.value,
    'rows': ROWS,
    'fl': 'id,question,body,score,why:[sense]',
  };
  const slow = setTimeout(() => signal.aborted || showProblem(SLOW), SLOW_MILLISECONDS);
  try {
    const {numFound} = await search(core, 'select', {q: '*:*', rows: 0}, signal);
    find('#size').textContent = counted(numFound, 'question');
    if (numFound === 0 || !(asked.title + asked.body).trim()) {
      showOnly(numFound === 0 ? '#empty' : '#welcome');
      return;
    }
    // One after another, so that none slows the others and the times can be compared.
    let similar = await search(core, 'similar', {...bySense, 'sense.partial': partial}, signal);
    const duplicates = await search(core, 'duplicates', bySense, signal);
    if (asPrefix && matchesLastWord(asPrefix, asked) && !matchesLastWord(similar, asked)) {
      similar = asPrefix;
    }
    clearTimeout(slow);
    showOnly('#results');
    showAnswers(asked, similar, duplicates);
    await askByKeyword(settings, asked, signal);
    signal.throwIfAborted();
    Object.assign(find('#results').dataset, {question: asked.title, partial});
    if (partial) {
      askAfter(PAUSE_MILLISECONDS, false, similar);
    }
  } catch (failure) {
    if (!signal.aborted) {
      fail(failure);
    }
  } finally {
    clearTimeout(slow);
  }
}

/** BM25 as in the benchmarks: title against title three times, plus all against all. */
async function askByKeyword({core, titleField, wholePostField}, asked, signal) {
  const firstWords = text => text.split(/\s+/, MOST_KEYWORDS).join(' ');
  const parameters = {
    'q': '{!bool should=$inTitle should=$inAll}',
    'inTitle': `{!simple qf=${titleField}^3 v=$title}`,
    'inAll': `{!simple qf=${wholePostField} v=$all}`,
    'title': firstWords(asked.title),
    'all': firstWords(`${asked.title} ${asked.body}`),
    'q.operators': '',
    'rows': ROWS,
    'fl': 'id,question,body,score',
  };
  const waiting = setTimeout(() => signal.aborted || showKeywordsMissing('Waiting…'), PAUSE_MILLISECONDS);
  try {
    showKeywords(await search(core, 'select', parameters, signal));
  } catch (failure) {
    // The other results stay.
    signal.throwIfAborted();
    showKeywordsMissing(failure instanceof Unavailable ? 'Solr gave no answer.' : failure.message);
  } finally {
    clearTimeout(waiting);
  }
}

function matchesLastWord({docs}, {title}) {
  return docs.some(hit => hit.why.links.some(({query}) => !query.inBody && query.end === title.length));
}

function showOnly(part) {
  for (const each of ['#welcome', '#empty', '#problem', '#results']) {
    find(each).hidden = each !== part;
  }
  find('#results').ariaBusy = false;
}

function showProblem(message) {
  find('#problem').textContent = message;
  showOnly('#problem');
}

function fail(failure) {
  cancel();
  showProblem(failure.message);
  if (failure instanceof Unavailable) {
    settings = null;
  }
}

/** Notices when Solr goes away, and asks again when it is back. */
async function watch() {
  try {
    const current = await fetchSettings();
    if (!settings) {
      settings = current;
      offerLanguages();
      askAfter(0);
    }
  } catch (failure) {
    fail(new Unavailable(failure.message));
  }
  setTimeout(watch, WATCH_MILLISECONDS);
}

function offerLanguages() {
  const names = new Intl.DisplayNames('en', {type: 'language'});
  language.replaceChildren(...settings.languages.map(code => new Option(names.of(code), code)));
  language.hidden = settings.languages.length < 2;
  chooseLinkedLanguage();
}

function linked(name) {
  return new URLSearchParams(location.hash.slice(1)).get(name) ?? '';
}

function chooseLinkedLanguage() {
  language.value = settings.languages.includes(linked('lang')) ? linked('lang') : settings.language;
}

function edited(typing) {
  const filled = [...new FormData(find('#ask'))].filter(([, value]) => value);
  history.replaceState(null, '', `#${new URLSearchParams(filled)}`);
  find('#results').ariaBusy = true;
  askAfter(KEYSTROKE_MILLISECONDS, typing);
}

question.value ||= linked('q');
body.value ||= linked('body');
question.oninput = () => edited(true);
body.oninput = () => edited(false);
language.onchange = () => edited(false);
find('#ask').onsubmit = event => {
  event.preventDefault();
  edited(false);
};
addEventListener('hashchange', () => {
  question.value = linked('q');
  body.value = linked('body');
  if (settings) {
    chooseLinkedLanguage();
  }
  edited(false);
});
watch();
