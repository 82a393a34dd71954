/** Which part of the map the panes show. Positions on the screen are CSS pixels in a canvas. */
class Camera {
  /** The place on the map, in cells, at the middle of a canvas. */
  centre = { x: 0, y: 0 };
  /** Pixels a cell. */
  scale = 1;
  /** Until the user pans or zooms, the map follows the window's size. */
  isFitted = true;

  /** @param {Board} board @param {HTMLCanvasElement} canvas */
  fit(board, canvas) {
    const margin = 8;
    this.centre = { x: board.width / 2, y: board.height / 2 };
    this.scale = Camera.#limited(Math.min((canvas.clientWidth - 2 * margin) / board.width,
                                          (canvas.clientHeight - 2 * margin) / board.height));
    this.isFitted = true;
  }

  /** @param {Point} place @param {HTMLCanvasElement} canvas @returns {Point} */
  toScreen({ x, y }, canvas) {
    return {
      x: (x - this.centre.x) * this.scale + canvas.clientWidth / 2,
      y: (y - this.centre.y) * this.scale + canvas.clientHeight / 2,
    };
  }

  /** @param {Point} pixel @param {HTMLCanvasElement} canvas @returns {Point} */
  cellUnder({ x, y }, canvas) {
    const origin = this.toScreen({ x: 0, y: 0 }, canvas);
    return {
      x: Math.floor((x - origin.x) / this.scale),
      y: Math.floor((y - origin.y) / this.scale),
    };
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    this.centre = { x: this.centre.x - right / this.scale, y: this.centre.y - down / this.scale };
    this.isFitted = false;
  }

  /**
   * Keeps the pixel in place.
   * @param {number} factor @param {Point} pixel @param {HTMLCanvasElement} canvas
   */
  zoom(factor, pixel, canvas) {
    const [right, down] = [pixel.x - canvas.clientWidth / 2, pixel.y - canvas.clientHeight / 2];
    this.pan(-right, -down);
    this.scale = Camera.#limited(this.scale * factor);
    this.pan(right, down);
  }

  /** @param {number} scale */
  static #limited(scale) {
    return Math.min(Math.max(scale, 0.05), 120);
  }
}
