// The case-by-device matrix. Only the rows in view exist, so its size does not matter.
const ROW_HEIGHT = 26;

const byId = id => document.getElementById(id);

// All of a run's text enters the page through here, as text.
function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const titleOf = result => result.case + (result.variant ? `[${result.variant}]` : '');

function wordOf(result) {
  if (result.flaky) return 'flaky';
  if (result.known) return 'known';
  return result.unexpected && result.status === 'pass' ? 'fixed' : result.status;
}

// Regressions first, then other surprises, then known failures.
function urgency(result) {
  if (result.unexpected) return result.status === 'pass' && !result.flaky ? 2 : 3;
  return result.known ? 1 : 0;
}

function groupRows(run) {
  const columns = new Map(run.devices.map((device, index) => [device.id, index]));
  const rows = new Map();
  for (const result of run.results) {
    const title = titleOf(result);
    if (!rows.has(title)) rows.set(title, {title, cells: [], urgency: 0, text: title.toLowerCase()});
    const row = rows.get(title);
    row.cells[columns.get(result.device)] = result;
    row.urgency = Math.max(row.urgency, urgency(result));
    if (result.message) row.text += `\n${result.message}\n${result.note ?? ''}`.toLowerCase();
  }
  return [...rows.values()].sort((a, b) => b.urgency - a.urgency);
}

function cellFor(result) {
  if (!result) return element('span', {className: 'cell'});
  const look = result.unexpected ? 'unexpected' : result.known ? 'known' : result.status;
  return element('button', {className: `cell ${look}`, onclick: () => showDetails(result)}, wordOf(result));
}

function drawHeading(devices) {
  byId('heading').append(element('span', {className: 'name'}, 'case'), ...devices.map(device =>
    element('span', {className: 'cell', title: `${device.name}\n${device.driver_version}`},
            device.id.replace('/', '\n'))));
}

function drawRows(rows, devices) {
  const view = byId('matrix');
  byId('rows').style.height = `${rows.length * ROW_HEIGHT}px`;
  const first = Math.max(0, Math.floor(view.scrollTop / ROW_HEIGHT) - 10);
  const visible = rows.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT) + 20);
  byId('rows').replaceChildren(...visible.map((row, index) => {
    const line = element('div', {className: 'row'},
                         element('span', {className: 'name', title: row.title}, row.title),
                         ...devices.map((_, column) => cellFor(row.cells[column])));
    line.style.top = `${(first + index) * ROW_HEIGHT}px`;
    return line;
  }));
}
