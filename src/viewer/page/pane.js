/**
 * What catalogue.cpp says about a solver.
 * @typedef {object} SolverEntry
 * @property {string} name
 * @property {string} summary
 * @property {string} unavailable
 * @property {boolean} emulated
 * @property {boolean} repairs
 * @property {Record<string, boolean>} honours
 */

/**
 * @typedef {object} Catalogue
 * @property {SolverEntry[]} solvers
 * @property {string[]} moves
 * @property {string[]} heuristics
 * @property {string[]} tieBreaks
 * @property {string[]} kinds
 * @property {number} maxQueues
 * @property {number} maxBytes
 */

/** @param {HTMLSelectElement} select @param {string[]} names */
function addChoices(select, names) {
  select.append(...names.map((name) => new Option(name)));
}

/** One solver: its controls, its picture and its report. */
class Pane {
  /** @type {Replay | null} */ replay = null;
  /** Stands in place of a result. */ error = "";
  /** @type {AbortController | null} */ #request = null;
  /** What the last search ran on, if its solver can repair it. */ #planned = null;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
    /** @type {HTMLElement} */
    this.element = document.querySelector("#pane").content.firstElementChild.cloneNode(true);
    this.canvas = this.element.querySelector("canvas");
    this.form = this.element.querySelector("fieldset");
    this.controls = this.form.elements;
    for (const { name, summary, unavailable } of catalogue.solvers) {
      const choice = new Option(unavailable ? `${name} (${unavailable})` : name, name);
      this.controls.solver.add(Object.assign(choice, { title: summary, disabled: !!unavailable }));
    }
    addChoices(this.controls.heuristic, catalogue.heuristics);
    addChoices(this.controls["tie-break"], catalogue.tieBreaks);
    for (let count = 1; count <= catalogue.maxQueues; count *= 2) {
      addChoices(this.controls.queues, [String(count)]);
    }
  }

  get solver() {
    return this.catalogue.solvers[this.controls.solver.selectedIndex];
  }

  get isBusy() {
    return this.#request !== null;
  }

  /** What the solver honours, as the command line spells it. @returns {Record<string, string>} */
  get options() {
    const options = { solver: this.solver.name };
    for (const [name, isHonoured] of Object.entries(this.solver.honours)) {
      const control = this.controls[name];
      const value = control.type === "checkbox" ? String(control.checked) : control.value;
      if (isHonoured && value !== "") options[name] = value;
    }
    return options;
  }

  set options(options) {
    for (const [name, value] of Object.entries(options)) {
      const control = this.controls[name];
      if (control.type === "checkbox") control.checked = value === "true";
      else control.value = value;
    }
  }

  /** @param {Board} board @param {Camera} camera */
  setBoard(board, camera) {
    this.painter = new Painter(this.canvas, board, camera);
    this.forgetPlan();
    this.show(null);
  }

  /** @param {Message | null} reply @param {string} error */
  show(reply, error = "") {
    this.replay = reply && new Replay(reply, this.painter.board.weights.length);
    this.error = error;
    this.painter.show(this.replay);
  }

  /** Replaces any search that is under way. @param {string} moves */
  async search(moves) {
    this.cancel();
    const request = (this.#request = new AbortController());
    const { board } = this.painter;
    const now = { ...board.header, weights: board.weights.slice(), moves };
    const before = this.solver.repairs ? this.#planned : null;
    const repairs = before?.moves === moves && samePoint(before.goal, board.goal);
    const header = {
      ...board.header,
      options: { ...this.options, moves },
      startBefore: repairs ? before.start : undefined,
    };
    const grids = repairs ? [now.weights, before.weights] : [now.weights];
    const outcome = await ask("/search", header, grids, request.signal)
      .then((reply) => ({ reply, error: "" }), (error) => ({ reply: null, error: error.message }));
    if (request.signal.aborted) return;
    this.#request = null;
    this.#planned = outcome.reply && this.solver.repairs ? now : null;
    this.show(outcome.reply, outcome.error);
  }

  /** Makes the next search a whole one. */
  forgetPlan() {
    this.#planned = null;
  }

  cancel() {
    this.#request?.abort();
    this.#request = null;
  }

  /** The text around the picture, by the class of its element. */
  get texts() {
    const { replay } = this;
    const result = replay ? resultText(replay) : this.error;
    return {
      badge: this.solver.emulated ? "GPU emulated on the CPU" : "",
      result: this.isBusy ? "Searching…" : result,
      progress: replay && !this.isBusy ? progressText(replay) : "",
      note: replay && !this.isBusy ? noteText(replay) : "",
    };
  }

  /** @param {number} step */
  render(step) {
    this.replay?.seek(step, (cell) => this.painter.recolour(cell));
    for (const [name, isHonoured] of Object.entries(this.solver.honours)) {
      this.controls[name].disabled = !isHonoured;
    }
    this.controls.queues.parentElement.hidden = !this.solver.honours.queues;
    this.form.querySelector("output").value = Number(this.controls.weight.value).toFixed(1);
    for (const [name, text] of Object.entries(this.texts)) {
      const element = this.element.querySelector(`.${name}`);
      if (element.textContent !== text) element.textContent = text;
    }
    this.painter.draw();
  }
}
