// The worst ULP error of each function on each device, against its bound.
const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#8c6d31', '#7f7f7f'];
const PLOT = {left: 370, width: 620, top: 24, rowHeight: 22, mostRows: 500, lowest: -2, highest: 14};

function shape(tag, attributes, ...children) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const colourOf = column => COLOURS[column % COLOURS.length];

// A logarithmic axis; errors beyond it sit at its ends.
function plotX(ulp) {
  const power = Math.min(Math.max(Math.log2(ulp), PLOT.lowest), PLOT.highest);
  return PLOT.left + PLOT.width * (power - PLOT.lowest) / (PLOT.highest - PLOT.lowest);
}

function plotAxis(height) {
  const marks = [];
  for (let power = PLOT.lowest; power <= PLOT.highest; power += 2) {
    const x = plotX(2 ** power);
    const sign = power === PLOT.lowest ? '≤' : power === PLOT.highest ? '≥' : '';
    marks.push(shape('line', {class: 'grid', x1: x, x2: x, y1: PLOT.top - 6, y2: height}),
               shape('text', {x, y: 12, 'text-anchor': 'middle'}, sign + 2 ** power));
  }
  return marks;
}

function plotRow(row, index, columns) {
  const y = PLOT.top + index * PLOT.rowHeight, height = PLOT.rowHeight - 4;
  const bound = plotX(row.cells.find(result => result?.details?.ulp).details.ulp.bound);
  const dots = row.cells.flatMap((result, column) => {
    const ulp = result?.details?.ulp;
    if (!ulp) return [];
    const dot = shape('circle', {cx: plotX(ulp.worst), cy: y + height * (column + 1) / (columns + 1),
                                 r: ulp.worst > ulp.bound ? 5.5 : 3.5, fill: colourOf(column)},
                      shape('title', {}, `${result.device}: ${ulp.worst.toPrecision(3)} of ${ulp.bound} ULP`));
    dot.onclick = () => showDetails(result);
    return [dot];
  });
  return shape('g', {},
               shape('text', {x: PLOT.left - 12, y: y + 13, 'text-anchor': 'end'}, row.title),
               shape('rect', {class: 'allowed', x: PLOT.left, y, width: bound - PLOT.left, height}),
               shape('line', {class: 'bound', x1: bound, x2: bound, y1: y, y2: y + height}), ...dots);
}

// How far a row's worst device goes towards its bound, or past it.
function strain(row) {
  return Math.max(...row.cells.flatMap(result => result?.details?.ulp ?? [])
                       .map(ulp => ulp.worst / ulp.bound));
}

function drawAccuracy(rows, devices) {
  const measured = rows.map(row => [strain(row), row]).filter(([value]) => value >= 0)
                       .sort((a, b) => b[0] - a[0]).map(([, row]) => row);
  const shown = measured.slice(0, PLOT.mostRows);
  const height = PLOT.top + shown.length * PLOT.rowHeight;
  const keys = devices.map((device, column) =>
    element('span', {className: 'key'}, element('span', {style: `color: ${colourOf(column)}`}, '● '), device.id));
  byId('accuracy').replaceChildren(
    element('h2', {}, 'Worst error in ULP'),
    element('p', {}, `${shown.length} of ${measured.length} checks that have a ULP bound, the most strained ` +
                     'first. The bar ends at the bound. Special values must be exact, and are not plotted.'),
    element('p', {}, ...keys),
    shape('svg', {width: PLOT.left + PLOT.width + 40, height, role: 'img'}, ...plotAxis(height),
          ...shown.map((row, index) => plotRow(row, index, devices.length))));
}
