// Calls to the server, with its failures put into plain words.

/** The server is stopped, starting or hung, so the same call may work later. */
export class Unavailable extends Error {}

export const SLOW = 'Solr is not answering. The page keeps trying.';
const STOPPED = 'Solr is not running. The page goes on when it is back.';
const STARTING = 'Solr is starting and loading its questions. The page goes on when it is ready.';
const SETTINGS_MILLISECONDS = 4000;
const SEARCH_MILLISECONDS = 30000;

async function call(address, options, milliseconds) {
  const timeout = AbortSignal.timeout(milliseconds);
  const signal = options.signal ? AbortSignal.any([options.signal, timeout]) : timeout;
  let response;
  let text;
  try {
    response = await fetch(address, {...options, signal});
    text = await response.text();
  } catch {
    throw new Unavailable(timeout.aborted ? SLOW : STOPPED);
  }
  if (response.status === 503) {
    throw new Unavailable(STARTING);
  }
  const answer = response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : null;
  if (!response.ok || !answer) {
    throw new Error(`Solr refused: ${answer?.error?.msg ?? `HTTP ${response.status}`}`);
  }
  return answer;
}

/** The core's name and languages, which the server gives once it is ready. */
export function fetchSettings() {
  return call('settings.json', {}, SETTINGS_MILLISECONDS);
}

/** A handler's hits, with the time that Solr took. */
export async function search(core, handler, parameters, signal) {
  const body = new URLSearchParams({expandMacros: false, ...parameters});
  const answer =
      await call(`solr/${core}/${handler}`, {method: 'POST', body, signal}, SEARCH_MILLISECONDS);
  return {...answer.response, milliseconds: answer.responseHeader.QTime};
}
