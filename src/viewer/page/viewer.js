/** The board, and the panes that show searches of it. */
class Viewer {
  /** @type {Pane[]} */ panes = [];
  camera = new Camera();
  pointer = new Pointer(this);
  transport = new Transport(
    () => Math.max(0, ...this.panes.map(({ replay }) => replay?.lastStep ?? 0)),
    () => this.redraw());
  #isFrameDue = false;

  /** @param {Catalogue} catalogue @param {Board} board @param {boolean} isSaved */
  constructor(catalogue, board, isSaved) {
    this.catalogue = catalogue;
    this.isSaved = isSaved;
    this.setBoard(board);
    document.body.classList.toggle("saved", isSaved);
    addChoices(byId("moves"), catalogue.moves);
    for (const name of Object.keys(colours)) {
      byId("legend").appendChild(document.createElement("li")).append(swatchOf(name), name);
    }
    byId("fit").addEventListener("click", () => this.#fit());
    byId("save-png").addEventListener("click", () => savePicture(this.panes));
    addEventListener("resize", () => this.redraw());
  }

  /** @param {Board} board */
  setBoard(board) {
    this.board = board;
    byId("map-name").textContent = `${board.name} · ${board.width} × ${board.height}`;
    for (const pane of this.panes) pane.setBoard(board, this.camera);
    this.#fit();
  }

  addPane() {
    const pane = new Pane(this.catalogue);
    pane.setBoard(this.board, this.camera);
    pane.form.addEventListener("input", () => this.redraw());
    pane.form.addEventListener("change", () => {
      pane.forgetPlan();
      this.search([pane]);
    });
    this.pointer.watch(pane);
    this.panes.push(pane);
    byId("panes").append(pane.element);
    return pane;
  }

  removePane() {
    const pane = this.panes.pop();
    pane.cancel();
    pane.element.remove();
    this.redraw();
  }

  /** @param {Pane[]} panes */
  search(panes = this.panes) {
    for (const pane of panes) pane.search(byId("moves").value).then(() => this.redraw());
    this.transport.seek(Infinity);
  }

  redraw() {
    document.body.ariaBusy = "true";
    if (!this.#isFrameDue) requestAnimationFrame(() => this.#render());
    this.#isFrameDue = true;
  }

  #fit() {
    this.camera.isFitted = true;
    this.redraw();
  }

  #render() {
    this.#isFrameDue = false;
    if (this.camera.isFitted) this.camera.fit(this.board, this.panes[0].canvas);
    this.transport.render();
    for (const pane of this.panes) pane.render(this.transport.step);
    this.pointer.renderTooltip();
    const isSearching = this.panes.some((pane) => pane.isBusy);
    byId("save-png").disabled = byId("save-replay").disabled = isSearching;
    document.body.ariaBusy = String(isSearching || this.#isFrameDue);
  }
}
