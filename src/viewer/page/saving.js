/** The document before any script has changed it. A saved replay is this, with data inside. */
const pristinePage = document.documentElement.cloneNode(true);

/** @param {Blob} blob @param {string} name */
function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** The panes as they are, with their reports and the legend. @param {Pane[]} panes */
function savePicture(panes) {
  const { clientWidth: width, clientHeight: height } = panes[0].canvas;
  const [line, margin] = [20, 10];
  const picture = document.createElement("canvas");
  picture.width = panes.length * width * devicePixelRatio;
  picture.height = (height + 6 * line + margin) * devicePixelRatio;
  const context = picture.getContext("2d");
  Object.assign(context, { fillStyle: colours.free }).fillRect(0, 0, picture.width, picture.height);
  context.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(context, { fillStyle: ink, font: "13px system-ui" });
  panes.forEach((pane, i) => {
    context.drawImage(pane.canvas, i * width, 0, width, height);
    const { badge, result, progress, note } = pane.texts;
    [pane.solver.name + (badge && ` (${badge})`), result, progress, note].forEach((text, row) => {
      context.fillText(text, i * width + margin, height + (row + 1) * line, width - 2 * margin);
    });
  });
  let x = margin;
  for (const name of Object.keys(colours)) {
    context.drawImage(swatchOf(name), x, height + 5 * line, swatchSize, swatchSize);
    context.fillText(name, x + swatchSize + 4, height + 5.7 * line);
    x += swatchSize + context.measureText(name).width + 16;
  }
  picture.toBlob((blob) => download(blob, "manystar.png"));
}

/** @param {Viewer} viewer */
async function saveReplay({ catalogue, board, panes, transport }) {
  const header = {
    catalogue,
    board: board.header,
    moves: byId("moves").value,
    step: transport.step,
    panes: panes.map(({ options, replay, error }) => (
      { options, error, summary: replay?.summary, bytes: replay?.data.byteLength ?? 0 })),
  };
  const parts = [board.weights, ...panes.map(({ replay }) => replay?.data ?? "")];
  const reader = new FileReader();
  reader.readAsDataURL(await gzip(encodeMessage(header, parts)));
  await new Promise((resolve) => (reader.onload = resolve));
  const page = pristinePage.cloneNode(true);
  // As base 64, no name can end the element.
  page.querySelector("#saved").textContent = reader.result.split(",")[1];
  download(new Blob(["<!doctype html>\n", page.outerHTML]), "manystar-replay.html");
}

/** @param {string} base64 */
async function openReplay(base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const { header, data } = decodeMessage(await (await gunzip(new Blob([packed]))).arrayBuffer());
  let taken = 0;
  const take = (/** @type {number} */ bytes) => data.slice(taken, (taken += bytes));
  const weights = take(4 * header.board.width * header.board.height);
  const board = new Board({ header: header.board, data: weights });
  const viewer = new Viewer(header.catalogue, board, true);
  Object.assign(byId("moves"), { value: header.moves, disabled: true });
  for (const { options, error, summary, bytes } of header.panes) {
    const pane = viewer.addPane();
    pane.options = options;
    pane.form.disabled = true;
    pane.show(summary ? { header: summary, data: take(bytes) } : null, error);
  }
  viewer.transport.seek(header.step);
}
