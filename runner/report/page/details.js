// Everything about one result.
function block(heading, text) {
  return text ? [element('h3', {}, heading), element('pre', {}, text)] : [];
}

function drawPicture(picture, which) {
  const canvas = element('canvas', {width: picture.width, height: picture.height});
  const pixels = Uint8ClampedArray.from(atob(picture[which]), c => c.charCodeAt(0));
  canvas.getContext('2d').putImageData(new ImageData(pixels, picture.width), 0, 0);
  return element('figure', {}, canvas, element('figcaption', {}, which));
}

function numbered(text) {
  return text.trimEnd().split('\n').map((line, i) => `${String(i + 1).padStart(4)}  ${line}`).join('\n');
}

function showDetails(result) {
  const panel = byId('details');
  const {pictures = [], sources = [], ulp} = result.details ?? {};
  panel.hidden = false;
  panel.replaceChildren(
    element('button', {id: 'close', onclick: () => panel.hidden = true}, 'Close'),
    element('h2', {}, titleOf(result)),
    element('div', {}, `${result.status} on ${result.device}, in ${result.seconds} s`),
    ...block(result.known ? 'Known failure' : 'Gate', result.note),
    ...block(result.status === 'skip' ? 'Reason' : 'Differences', result.message),
    ...pictures.flatMap(picture => [
      element('h3', {}, `Image ${picture.name}`),
      ...['expected', 'actual', 'difference'].map(which => drawPicture(picture, which))]),
    ...block('Worst error', ulp && `${Number(ulp.worst.toPrecision(4))} ULP; the bound is ${ulp.bound}`),
    ...block('Rerun', result.rerun),
    ...block('Outputs, in the stored run', result.outputs),
    ...block('Log', result.log),
    ...sources.flatMap(source => block(`Kernel ${source.name}`, numbered(source.text))));
  panel.scrollTop = 0;
}
