/** As in recording.hpp. */
const Mark = { opened: 0, expanded: 1, lowered: 2, round: 3, tileQueued: 4, tileVisited: 5 };

/**
 * What search.cpp says about a search.
 * @typedef {object} Summary
 * @property {string} status
 * @property {Point[]} path
 * @property {string} guarantee
 * @property {number} overestimation
 * @property {number} weight
 * @property {number} tileSide
 * @property {number} [cost]
 * @property {number} [optimum]
 * @property {boolean} [isOptimal]
 * @property {string} [limit]
 * @property {number} [expandedBeforeEdit]
 */

/**
 * The recorded events of a search, and a position among them. A step is a round, or else an
 * expansion with what it generates. One more step shows the result.
 */
class Replay {
  #words;
  #numbers;
  #cellCount;
  /** The latest event of each cell, and then of each tile by its corner; -1 if there is none. */
  #latest;
  /** For each event played, the one that it replaced. */
  #replaced;
  /** For each step, the number of events up to its end. */
  #ends = [];
  #played = 0;

  /** @param {Message} message @param {number} cellCount */
  constructor({ header, data }, cellCount) {
    /** @type {Summary} */ this.summary = header;
    this.data = data;
    this.#words = new Uint32Array(data);
    this.#numbers = new Float32Array(data);
    this.#cellCount = cellCount;
    const count = this.#words.length / 4;
    this.#latest = new Int32Array(2 * cellCount).fill(-1);
    this.#replaced = new Int32Array(count);
    /** For each mark, how many events bear it: in all, so far, and as a place's latest. */
    this.total = Object.values(Mark).map(() => 0);
    this.soFar = [...this.total];
    this.standing = [...this.total];
    for (let event = 0; event < count; ++event) ++this.total[this.markOf(event)];
    this.hasRounds = this.total[Mark.round] > 0;
    const boundary = this.hasRounds ? Mark.round : Mark.expanded;
    for (let event = 0; event < count; ++event) {
      if (this.markOf(event) === boundary) this.#ends.push(event);
    }
    this.#ends.push(count, count);
    this.step = 0;
  }

  get lastStep() {
    return this.#ends.length - 1;
  }

  get isFinished() {
    return this.step === this.lastStep;
  }

  /** Undefined for -1. @param {number} event */
  markOf(event) {
    return event < 0 ? undefined : this.#words[4 * event] >>> 24;
  }

  /** @param {number} event */
  cellOf(event) {
    return this.#words[4 * event] & 0xffffff;
  }

  /** @param {number} event */
  valuesOf(event) {
    const [g, h, f] = this.#numbers.subarray(4 * event + 1, 4 * event + 4);
    return { g, h, f };
  }

  /** @param {number} cell */
  latestAt(cell) {
    return this.#latest[cell];
  }

  /** @param {number} corner */
  latestOfTile(corner) {
    return this.#latest[this.#cellCount + corner];
  }

  /** The cells, or tiles' corners, that this step gives a mark. @param {number} mark */
  markedNow(mark) {
    const cells = [];
    for (let event = this.#ends[this.step - 1] ?? 0; event < this.#played; ++event) {
      if (this.markOf(event) === mark) cells.push(this.cellOf(event));
    }
    return cells;
  }

  /** @param {number} step @param {(cell: number) => void} onChange */
  seek(step, onChange) {
    this.step = Math.min(step, this.lastStep);
    const end = this.#ends[this.step];
    while (this.#played < end) this.#apply(this.#played++, 1, onChange);
    while (this.#played > end) this.#apply(--this.#played, -1, onChange);
  }

  /** @param {number} event @param {1 | -1} direction @param {(cell: number) => void} onChange */
  #apply(event, direction, onChange) {
    const mark = this.markOf(event);
    this.soFar[mark] += direction;
    if (mark === Mark.round) return;
    const isTile = mark > Mark.round;
    const place = this.cellOf(event) + (isTile ? this.#cellCount : 0);
    if (direction > 0) this.#replaced[event] = this.#latest[place];
    const replaced = this.#replaced[event];
    this.#latest[place] = direction > 0 ? event : replaced;
    this.standing[mark] += direction;
    if (replaced >= 0) this.standing[this.markOf(replaced)] -= direction;
    if (!isTile) onChange(place);
  }
}
