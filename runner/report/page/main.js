// The summary, and the controls that choose what the views show.
const run = JSON.parse(byId('run').textContent);
const allRows = groupRows(run);
let chosenRows = allRows;

const FILTERS = {
  all: () => true,
  unexpected: result => result.unexpected,
  known: result => result.known,
  flaky: result => result.flaky,
  ...Object.fromEntries(['pass', 'fail', 'crash', 'timeout', 'skip', 'error']
    .map(status => [status, result => result.status === status])),
};
const countOf = filter => run.results.filter(FILTERS[filter]).length;

function drawSummary() {
  const total = run.results.length;
  const verdict = [`${total} results, all as expected`,
                   `${countOf('unexpected')} of ${total} results unexpected`,
                   `No verdict, with ${total} of ${run.planned} results`][run.exit_code];
  byId('verdict').textContent = verdict + (countOf('known') ? `; ${countOf('known')} known failures` : '');
  byId('verdict').className = run.exit_code ? 'bad' : '';
  byId('about').textContent = [`clconform ${run.clconform}`, run.started, `${(run.seconds ?? 0).toFixed(1)} s`,
                               run.options, ...run.settings ?? []].filter(Boolean).join(' · ');
  byId('remarks').append(...[...run.problems, ...run.notes].map(text => element('li', {}, text)));
  byId('filter').append(...Object.keys(FILTERS).filter(countOf)
    .map(name => element('option', {value: name}, `${name} (${countOf(name)})`)));
}

function draw() {
  (byId('matrix').hidden ? drawAccuracy : drawRows)(chosenRows, run.devices);
}

function choose() {
  const words = byId('search').value.toLowerCase().split(/\s+/);
  const wanted = FILTERS[byId('filter').value || 'all'];
  chosenRows = allRows.filter(row => row.cells.some(wanted) && words.every(word => row.text.includes(word)));
  byId('count').textContent = `${chosenRows.length} of ${allRows.length} rows`;
  byId('matrix').scrollTop = 0;
  draw();
}

function showTab(chosen) {
  for (const name of ['matrix', 'accuracy']) {
    byId(name).hidden = name !== chosen;
    byId(`tab-${name}`).setAttribute('aria-pressed', name === chosen);
  }
  draw();
}

byId('search').oninput = byId('filter').onchange = choose;
byId('matrix').onscroll = onresize = draw;
byId('tab-matrix').onclick = () => showTab('matrix');
byId('tab-accuracy').onclick = () => showTab('accuracy');
drawSummary();
drawHeading(run.devices);
choose();
