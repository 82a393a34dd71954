/** @typedef {{x: number, y: number}} Point */

/** @param {Point} a @param {Point} b */
const samePoint = (a, b) => a.x === b.x && a.y === b.y;

/** The user's drawing: a grid, a start and a goal. */
class Board {
  /** @param {Message} message */
  constructor({ header, data }) {
    /** @type {string} */ this.name = header.name;
    /** @type {number} */ this.width = header.width;
    /** @type {number} */ this.height = header.height;
    /** @type {Point} */ this.start = header.start;
    /** @type {Point} */ this.goal = header.goal;
    /** Infinite where a cell is blocked. */
    this.weights = new Float32Array(data);
    this.lightest = Infinity;
    this.heaviest = 0;
    for (const weight of this.weights) {
      if (weight === Infinity) continue;
      this.lightest = Math.min(this.lightest, weight);
      this.heaviest = Math.max(this.heaviest, weight);
    }
    /** What erasing uncovers. */
    this.ground = this.weights.map((weight) => (weight === Infinity ? this.lightest : weight));
  }

  /** Everything but the weights, as messages carry it. */
  get header() {
    const { name, width, height, start, goal } = this;
    return { name, width, height, start, goal };
  }

  get isWeighted() {
    return this.lightest < this.heaviest;
  }

  /** @param {Point} point */
  contains({ x, y }) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** @param {Point} point */
  cellAt({ x, y }) {
    return y * this.width + x;
  }

  /** @param {number} cell @returns {Point} */
  pointOf(cell) {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /** @param {number} cell */
  isBlocked(cell) {
    return this.weights[cell] === Infinity;
  }

  /** @param {Point} point @returns {"start" | "goal" | undefined} */
  endAt(point) {
    if (samePoint(point, this.start)) return "start";
    return samePoint(point, this.goal) ? "goal" : undefined;
  }

  /** Returns whether it moved. @param {"start" | "goal"} end @param {Point} point */
  moveEnd(end, point) {
    if (!this.contains(point) || this.isBlocked(this.cellAt(point))) return false;
    if (samePoint(point, this[end])) return false;
    this[end] = point;
    return true;
  }

  /**
   * Blocks or frees a line of cells, and returns those that changed. It goes one axis at a time,
   * so that a wall is solid.
   * @param {Point} from @param {Point} to @param {boolean} blocked
   */
  drawLine(from, to, blocked) {
    const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    const changed = [];
    for (let i = 0; i <= across + down; ++i) {
      const sideways = Math.round((i * across) / (across + down || 1));
      const point = {
        x: from.x + Math.sign(to.x - from.x) * sideways,
        y: from.y + Math.sign(to.y - from.y) * (i - sideways),
      };
      const cell = this.cellAt(point);
      if (!this.contains(point) || this.endAt(point) || this.isBlocked(cell) === blocked) continue;
      this.weights[cell] = blocked ? Infinity : this.ground[cell];
      changed.push(cell);
    }
    return changed;
  }
}
