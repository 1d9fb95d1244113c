// A moderator's decisions: kept in the browser, and exported for dedupe --apply.
//
// A cluster's state is {representative, decisions}. Posts are known by their place in the cluster,
// and each decision is {verdict: 'accept' or 'reject', against: the representative at that time}.

const UNTOUCHED = {representative: 0, decisions: {}};
const LONGEST_EXPORTED_TEXT = 200;
/** As in IdPairFile, which takes the apostrophe off again. */
const FORMULA = /^'*\s*([=+@]|-(?!\d+$))/;

function storageKey(cluster) {
  return `senserank.${cluster.key}`;
}

/** The state that was saved, also by an earlier report with the same cluster. */
function savedState(cluster) {
  try {
    return JSON.parse(localStorage.getItem(storageKey(cluster))) ?? UNTOUCHED;
  } catch {
    return UNTOUCHED;
  }
}

/** Returns whether the browser could store it. */
function saveState(cluster) {
  try {
    localStorage.setItem(storageKey(cluster), JSON.stringify(cluster.state));
    return true;
  } catch {
    return false;
  }
}

function verdictOn(cluster, member) {
  return cluster.state.decisions[member]?.verdict ?? 'undecided';
}

function withVerdict({representative, decisions}, members, verdict) {
  const changed = {...decisions};
  for (const member of members) {
    if (verdict === 'undecided') {
      delete changed[member];
    } else {
      changed[member] = {verdict, against: representative};
    }
  }
  return {representative, decisions: changed};
}

/**
 * The former representative takes over the member's verdict. If that was "reject", the two ask
 * different things, and the verdicts on the others say nothing of the new representative.
 */
function withRepresentative({representative, decisions}, member) {
  const {[member]: own, ...others} = decisions;
  const state = {representative: member, decisions: own?.verdict === 'reject' ? {} : others};
  return withVerdict(state, [representative], own?.verdict ?? 'undecided');
}

function csvCell(text) {
  return `"${(FORMULA.test(text) ? `'${text}` : text).replaceAll('"', '""')}"`;
}

/** The texts are there only for someone who reads the file. */
function decisionsAsCsv(clusters) {
  const opening = ({title, body}) =>
    (title || body).slice(0, LONGEST_EXPORTED_TEXT).replace(/[\s\p{Cc}]+/gu, ' ');
  const rows = [['id', 'duplicate_of', 'decision', 'text', 'original_text']];
  for (const {posts, state: {representative, decisions}} of clusters) {
    for (const [member, {verdict, against}] of Object.entries(decisions)) {
      const originals = new Set(verdict === 'reject' ? [representative, against] : [representative]);
      for (const original of [...originals].map(place => posts[place])) {
        rows.push([posts[member].id, original.id, verdict, opening(posts[member]), opening(original)]);
      }
    }
  }
  // The byte order mark tells a spreadsheet that the file is UTF-8.
  return `\uFEFF${rows.map(row => `${row.map(csvCell).join(',')}\n`).join('')}`;
}
