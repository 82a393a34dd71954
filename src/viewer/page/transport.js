/** @param {string} id @returns {any} */
const byId = (id) => document.getElementById(id);

/** The position that all panes share, and the buttons and keys that move it. */
class Transport {
  static #stepsPerSecond = [3, 20, 200, 4000, 100000];

  /** Infinite at the end, so that a new search shows its result. Between steps while playing. */
  #position = Infinity;
  /** When it last advanced; null unless it is playing. @type {number | null} */
  #time = null;

  /** @param {() => number} lastStep @param {() => void} onChange */
  constructor(lastStep, onChange) {
    this.lastStep = lastStep;
    this.onChange = onChange;
    byId("speed").append(...Transport.#stepsPerSecond.map(
      (speed, i) => new Option(`${formatted(speed)} steps/s`, String(speed), false, i === 1)));
    byId("position").addEventListener("input", () => this.seek(byId("position").valueAsNumber));
    const actions = [
      { id: "to-start", key: "Home", act: () => this.seek(0) },
      { id: "back", key: "ArrowLeft", act: () => this.seek(this.step - 1) },
      { id: "play", key: " ", act: () => this.#toggle() },
      { id: "forward", key: "ArrowRight", act: () => this.seek(this.step + 1) },
      { id: "to-end", key: "End", act: () => this.seek(Infinity) },
    ];
    for (const { id, act } of actions) byId(id).addEventListener("click", act);
    addEventListener("keydown", (event) => {
      const action = actions.find(({ key }) => key === event.key);
      if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
      if (Transport.#belongsToControl(event)) return;
      event.preventDefault();
      action.act();
    });
  }

  get step() {
    return Math.min(Math.floor(this.#position), this.lastStep());
  }

  /** Pauses there. @param {number} step */
  seek(step) {
    this.#time = null;
    this.#position = step >= this.lastStep() ? Infinity : Math.max(step, 0);
    this.onChange();
  }

  /** Call once a frame. */
  render() {
    if (this.#time !== null) {
      const now = performance.now();
      this.#position += (Math.min(now - this.#time, 250) / 1000) * byId("speed").value;
      this.#time = now;
      if (this.#position >= this.lastStep()) this.seek(Infinity);
      this.onChange();
    }
    byId("play").textContent = this.#time === null ? "Play" : "Pause";
    Object.assign(byId("position"), { max: this.lastStep(), value: this.step });
  }

  #toggle() {
    if (this.#time !== null) return this.seek(this.step);
    if (this.step === this.lastStep()) this.#position = 0;
    this.#time = performance.now();
    this.onChange();
  }

  /**
   * Text fields keep their keys, and so does a control reached with Tab. One that was clicked does
   * not, or the arrow keys would change it instead of stepping.
   * @param {KeyboardEvent} event
   */
  static #belongsToControl({ target, key }) {
    if (target.matches("input:not([type])")) return true;
    return target === Transport.#tabbedTo && (key === " " || !target.matches("button"));
  }

  /** @type {EventTarget | null} */
  static #tabbedTo = null;
  static {
    addEventListener("keyup", ({ key, target }) => {
      if (key === "Tab") Transport.#tabbedTo = target;
    });
    addEventListener("pointerdown", () => (Transport.#tabbedTo = null));
  }
}
