// Lists the pairs of each cluster, a page at a time, and takes the moderator's decisions.

const PAIRS_A_PAGE = 40;

// Chromium now and then gives a file an empty storage, and loses what is put into it, if the file
// uses it before the first frame is drawn.
await new Promise(requestAnimationFrame);
await new Promise(requestAnimationFrame);

const {summary, clusters} = JSON.parse(find('#data').textContent);
const pairCount = clusters.reduce((sum, cluster) => sum + cluster.posts.length - 1, 0);
const undoSteps = [];
/** The pairs that pass the filters, in order, each as {cluster, member}. */
let listed = [];
let current = 0;
/** The elements of the pairs on this page, by their place in the list. */
let shown = new Map();

/** Scores are with the first representative, so that one takes the score of its successor. */
function scoreOf({cluster: {posts, state}, member}) {
  return posts[member].score ?? posts[state.representative].score;
}

function matchesSearch({cluster: {posts, state}, member}, words) {
  const searchable = post => post.searchable ??= `${post.id} ${post.title} ${post.body}`.toLowerCase();
  return [member, state.representative]
      .some(place => words.every(word => searchable(posts[place]).includes(word)));
}

/** A pair stays listed when it is decided, so that nothing moves under the moderator's hand. */
function applyFilters() {
  const words = find('#search').value.toLowerCase().match(/\S+/g) ?? [];
  const [least, most] = [Number(find('#least').value || 0), Number(find('#most').value || 1)];
  const show = find('#show').value;
  const groups = clusters
      .map(cluster => [...cluster.posts.keys()]
          .filter(member => member !== cluster.state.representative)
          .map(member => ({cluster, member}))
          .filter(pair => scoreOf(pair) >= least && scoreOf(pair) <= most
              && (show === 'all' || show === verdictOn(cluster, pair.member))
              && matchesSearch(pair, words)))
      .filter(pairs => pairs.length > 0);
  if (find('#order').value === 'doubt') {
    groups.forEach(pairs => pairs.sort((a, b) => scoreOf(a) - scoreOf(b)));
    groups.sort((a, b) => scoreOf(a[0]) - scoreOf(b[0]));
  }
  listed = groups.flat();
  current = 0;
  showPage();
}

function button(label, className, onclick) {
  return element('button', {className, onclick}, label);
}

function postElement(post, other, evidence, ...caption) {
  const made = element('div', {},
      element('small', {}, element('bdi', {className: 'id'}, post.id), ...caption),
      element('p', {className: 'title', dir: 'auto'}, withDifferences(post.title, other.title, evidence)));
  if (post.body) {
    const body = element('p', {className: 'body', dir: 'auto'});
    const folder = element('details', {open: !post.title}, element('summary', {}, 'Body'), body);
    // A body may be long, so it is marked only when it is unfolded.
    folder.ontoggle = () => {
      body.replaceChildren(folder.open ? withDifferences(post.body, `${other.title} ${other.body}`) : '');
      made.parentElement.querySelectorAll('details').forEach(each => each.open = folder.open);
    };
    made.append(folder);
  }
  return made;
}

function pairElement(index) {
  const {cluster: {posts, state: {representative}}, member} = listed[index];
  const [original, duplicate] = [posts[representative], posts[member]];
  // The measure compared each member with the first representative only.
  const [inOriginal, inDuplicate] = representative === 0 ? duplicate.evidence
      : member === 0 ? original.evidence.toReversed() : [];
  const same = sameness(original, duplicate);
  const scoredWith = inOriginal ? [] : [' with ', element('bdi', {}, posts[0].id)];
  const toggle = verdict => () =>
    decide([index], verdictOn(listed[index].cluster, member) === verdict ? 'undecided' : verdict);
  return element('div', {className: 'pair', tabIndex: -1},
      postElement(original, duplicate, inOriginal, ' · representative'),
      postElement(duplicate, original, inDuplicate, ' · score ',
          element('b', {className: 'score'}, scoreOf(listed[index]).toFixed(3)), ...scoredWith,
          same && ` · ${same}`),
      element('div', {className: 'actions'},
          button('Accept', 'accept', toggle('accept')),
          button('Reject', 'reject', toggle('reject')),
          button('Make representative', 'representative', () => makeRepresentative(index))));
}

function clusterElement(cluster, index) {
  return element('section', {className: 'cluster card'}, element('div', {},
      element('h2', {}, `Cluster ${cluster.number} `, element('small', {}, counted(cluster.posts.length, 'post'))),
      ...cluster.posts.length > 2 ? [
        button('Accept the rest', 'accept-all', () => decide(undecidedBeside(index), 'accept')),
        button('Reject the rest', 'reject-all', () => decide(undecidedBeside(index), 'reject')),
      ] : []));
}

function firstOnPage() {
  return current - current % PAIRS_A_PAGE;
}

function showPage() {
  const [first, end] = [firstOnPage(), Math.min(firstOnPage() + PAIRS_A_PAGE, listed.length)];
  const sections = [];
  shown = new Map();
  for (let index = first; index < end; index++) {
    if (index === first || listed[index].cluster !== listed[index - 1].cluster) {
      sections.push(clusterElement(listed[index].cluster, index));
    }
    const pair = sections.at(-1).appendChild(pairElement(index));
    pair.addEventListener('focusin', () => {
      current = index;
      showState();
    });
    shown.set(index, pair);
  }
  find('main').replaceChildren(...sections);
  find('#place').textContent = end === 0 ? ''
      : `${(first + 1).toLocaleString('en')} to ${end.toLocaleString('en')} of ${counted(listed.length, 'pair')}`;
  find('#previous').disabled = first === 0;
  find('#next').disabled = end === listed.length;
  showState();
}

function showState() {
  for (const [index, pair] of shown) {
    const verdict = verdictOn(listed[index].cluster, listed[index].member);
    pair.className = `pair ${verdict}`;
    pair.ariaCurrent = index === current;
    pair.querySelector('button.accept').ariaPressed = verdict === 'accept';
    pair.querySelector('button.reject').ariaPressed = verdict === 'reject';
  }
  const decisions = clusters.flatMap(cluster => Object.values(cluster.state.decisions));
  const accepted = decisions.filter(decision => decision.verdict === 'accept').length;
  const [yes, no, open] = [accepted, decisions.length - accepted, pairCount - decisions.length]
      .map(count => count.toLocaleString('en'));
  find('#progress').textContent = `${yes} accepted, ${no} rejected, ${open} undecided`;
  find('#export').disabled = decisions.length === 0;
  find('#undo').disabled = undoSteps.length === 0;
}

function goTo(index) {
  current = Math.max(0, Math.min(index, listed.length - 1));
  if (!shown.has(current)) {
    showPage();
  }
  shown.get(current)?.focus({preventScroll: true});
  shown.get(current)?.scrollIntoView({block: 'nearest'});
  showState();
}

/** Only pairs on this page, so that none is decided unseen. */
function undecidedBeside(index) {
  const {cluster} = listed[index];
  return [...shown.keys()].filter(other =>
    listed[other].cluster === cluster && verdictOn(cluster, listed[other].member) === 'undecided');
}

function setState(cluster, state) {
  const former = cluster.state.representative;
  cluster.state = state;
  if (state.representative !== former) {
    listed.filter(pair => pair.cluster === cluster && pair.member === state.representative)
        .forEach(pair => pair.member = former);
    showPage();
  }
  showState();
}

function change(cluster, state) {
  undoSteps.push({cluster, state: cluster.state});
  setState(cluster, state);
  if (!saveState(cluster)) {
    find('#unsaved').hidden = false;
  }
}

function decide(indexes, verdict) {
  if (indexes.length > 0) {
    const {cluster} = listed[indexes[0]];
    change(cluster, withVerdict(cluster.state, indexes.map(index => listed[index].member), verdict));
  }
}

function decideAndGoOn(indexes, verdict) {
  decide(indexes, verdict);
  goTo(Math.max(current, ...indexes) + 1);
}

function makeRepresentative(index) {
  const {cluster, member} = listed[index];
  change(cluster, withRepresentative(cluster.state, member));
  goTo(index);
}

function undo() {
  const step = undoSteps.pop();
  if (step) {
    const {cluster, state} = step;
    const undone = cluster.state;
    setState(cluster, state);
    saveState(cluster);
    const changed = listed.findIndex(pair =>
      pair.cluster === cluster && state.decisions[pair.member] !== undone.decisions[pair.member]);
    goTo(changed < 0 ? current : changed);
  }
}

function exportDecisions() {
  const href = URL.createObjectURL(new Blob([decisionsAsCsv(clusters)], {type: 'text/csv'}));
  element('a', {href, download: 'decisions.csv'}).click();
}

const ON_PAIR = {
  j: () => goTo(current + 1),
  k: () => goTo(current - 1),
  a: () => decideAndGoOn([current], 'accept'),
  r: () => decideAndGoOn([current], 'reject'),
  A: () => decideAndGoOn(undecidedBeside(current), 'accept'),
  R: () => decideAndGoOn(undecidedBeside(current), 'reject'),
  m: () => makeRepresentative(current),
  b: () => shown.get(current).querySelector('summary')?.click(),
};
const ON_PAGE = {
  'u': undo,
  'e': () => find('#export').click(),
  '/': () => find('#search').select(),
};

document.onkeydown = event => {
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  // Shift decides, so that Caps Lock does not turn one decision into a cluster's.
  const key = event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
  const action = event.target.matches('#filters *')
      ? ['Enter', 'Escape'].includes(event.key) && event.target.matches('input') && (() => goTo(current))
      : ON_PAGE[key] ?? (listed.length > 0 && ON_PAIR[key]);
  if (action) {
    event.preventDefault();
    action();
  }
};
document.querySelectorAll('#filters input').forEach(input => input.oninput = applyFilters);
document.querySelectorAll('#filters select').forEach(menu => menu.onchange = applyFilters);
find('#filters').onsubmit = event => event.preventDefault();
find('#previous').onclick = () => goTo(firstOnPage() - PAIRS_A_PAGE);
find('#next').onclick = () => goTo(firstOnPage() + PAIRS_A_PAGE);
find('#undo').onclick = undo;
find('#export').onclick = exportDecisions;
// The same report may be open in another tab.
addEventListener('storage', ({key}) => clusters.filter(cluster => storageKey(cluster) === key)
    .forEach(cluster => setState(cluster, savedState(cluster))));

find('#summary').textContent = summary;
clusters.forEach((cluster, index) => Object.assign(cluster, {number: index + 1, state: savedState(cluster)}));
applyFilters();
// After a reload the work goes on where it stopped.
const firstUndecided = listed.findIndex(pair => verdictOn(pair.cluster, pair.member) === 'undecided');
if (firstUndecided > 0) {
  goTo(firstUndecided);
}
