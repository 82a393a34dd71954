/** Draws one pane. The map is an image with a pixel a cell, so a frame is one scaled copy. */
class Painter {
  static #obstacle = channelsOf(colours.obstacle);
  static #free = channelsOf(colours.free);
  /** By the mark of a cell's latest event. */
  static #marked = [colours.open, colours.closed, colours.closed].map(channelsOf);

  #image;
  #bitmap = document.createElement("canvas");
  #isStale = true;
  /** Where the map's top left corner is in this frame. */
  origin = { x: 0, y: 0 };
  /** Heavier ground is darker. */
  #brightness;
  /** @type {Replay | null} */
  #replay = null;

  /** @param {HTMLCanvasElement} canvas @param {Board} board @param {Camera} camera */
  constructor(canvas, board, camera) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d");
    this.board = board;
    this.camera = camera;
    this.#image = new ImageData(board.width, board.height);
    this.#image.data.fill(255);
    Object.assign(this.#bitmap, { width: board.width, height: board.height });
    const range = board.heaviest - board.lightest || 1;
    this.#brightness = board.ground.map(
      (weight) => 1 - 0.42 * Math.sqrt((weight - board.lightest) / range));
  }

  /** @param {Replay | null} replay */
  show(replay) {
    this.#replay = replay;
    for (let cell = 0; cell < this.board.weights.length; ++cell) this.recolour(cell);
  }

  /** @param {number} cell */
  recolour(cell) {
    const latest = this.#replay?.latestAt(cell) ?? -1;
    const state = latest < 0 ? Painter.#free : Painter.#marked[this.#replay.markOf(latest)];
    const channels = this.board.isBlocked(cell) ? Painter.#obstacle : state;
    const pixels = this.#image.data;
    for (let i = 0; i < 3; ++i) pixels[4 * cell + i] = channels[i] * this.#brightness[cell];
    this.#isStale = true;
  }

  draw() {
    const { canvas, context, board, camera: { scale } } = this;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);
    this.origin = this.camera.toScreen({ x: 0, y: 0 }, canvas);
    this.#drawCells();
    if (scale >= 8) this.#drawLines(1, "#0000001c");
    if (this.#replay) this.#drawSearch(this.#replay);
    for (const end of /** @type {const} */ (["goal", "start"])) {
      drawEnd(context, end, this.#middleOf(board[end]), Math.max(0.86 * scale, leastMarkerSize));
    }
  }

  #drawCells() {
    const { context, board, origin, camera: { scale } } = this;
    if (this.#isStale) this.#bitmap.getContext("2d").putImageData(this.#image, 0, 0);
    this.#isStale = false;
    context.fillStyle = backdrop;
    context.fillRect(0, 0, this.canvas.clientWidth, this.canvas.clientHeight);
    context.imageSmoothingEnabled = scale * devicePixelRatio < 1;
    context.drawImage(this.#bitmap, origin.x, origin.y, board.width * scale, board.height * scale);
  }

  /** @param {Replay} replay */
  #drawSearch(replay) {
    const { scale } = this.camera;
    const side = replay.summary.tileSide;
    if (side > 0) this.#drawTiles(replay, side);
    for (const cell of replay.markedNow(Mark.expanded)) {
      const [{ x, y }, size] = [this.#middleOf(this.board.pointOf(cell)), Math.max(scale, 4)];
      this.context.fillStyle = colours.current;
      this.context.fillRect(x - size / 2, y - size / 2, size, size);
    }
    if (scale >= 13) {
      this.#forEachVisible(1, (point, cell) => {
        const event = replay.latestAt(cell);
        if (replay.markOf(event) !== Mark.opened || this.board.isBlocked(cell)) return;
        this.#label(replay.valuesOf(event).f, this.#middleOf(point), scale);
      });
    }
    if (!replay.isFinished) return;
    const pixels = replay.summary.path.map((point) => this.#middleOf(point));
    drawPath(this.context, pixels, Math.min(Math.max(0.18 * scale, 2.5), 7));
  }

  /** @param {Replay} replay @param {number} side */
  #drawTiles(replay, side) {
    const { context, board, camera: { scale } } = this;
    /** @param {Point} corner @param {string} colour @param {string} opacity */
    const tint = (corner, colour, opacity) => {
      const { x, y } = this.#pixelOf(corner);
      const width = Math.min(side, board.width - corner.x) * scale;
      const height = Math.min(side, board.height - corner.y) * scale;
      Object.assign(context, { fillStyle: colour + opacity, strokeStyle: colour, lineWidth: 2 });
      context.fillRect(x, y, width, height);
      context.strokeRect(x + 1, y + 1, width - 2, height - 2);
      return { x: x + width / 2, y: y + height / 2 };
    };
    this.#drawLines(side, "#00000050");
    const current = new Set(replay.markedNow(Mark.tileVisited));
    this.#forEachVisible(side, (corner, cell) => {
      const event = replay.latestOfTile(cell);
      if (current.has(cell)) {
        tint(corner, colours.current, "70");
      } else if (replay.markOf(event) === Mark.tileQueued) {
        const middle = tint(corner, colours.open, "a8");
        const room = 0.8 * side * scale;
        if (room >= 20) this.#label(replay.valuesOf(event).f, middle, room);
      }
    });
  }

  /** @param {number} value @param {Point} middle @param {number} room */
  #label(value, { x, y }, room) {
    const text = value.toFixed(room >= (value < 99.95 ? 22 : 34) ? 1 : 0);
    const size = Math.min((1.55 * room) / Math.max(text.length, 2.6), 15);
    Object.assign(this.context, { font: `${size}px system-ui`, fillStyle: ink });
    Object.assign(this.context, { textAlign: "center", textBaseline: "middle" });
    this.context.fillText(text, x, y + 0.5);
  }

  /** @param {number} spacing @param {string} colour */
  #drawLines(spacing, colour) {
    const { first, end } = this.#visibleRange(spacing);
    const [near, far] = [this.#pixelOf(first), this.#pixelOf(end)];
    this.context.fillStyle = colour;
    for (let x = first.x; x < end.x; x += spacing) {
      this.context.fillRect(Math.round(this.#pixelOf({ x, y: 0 }).x), near.y, 1, far.y - near.y);
    }
    for (let y = first.y; y < end.y; y += spacing) {
      this.context.fillRect(near.x, Math.round(this.#pixelOf({ x: 0, y }).y), far.x - near.x, 1);
    }
  }

  /** @param {number} spacing @param {(point: Point, cell: number) => void} use */
  #forEachVisible(spacing, use) {
    const { first, end } = this.#visibleRange(spacing);
    for (let y = first.y; y < end.y; y += spacing) {
      for (let x = first.x; x < end.x; x += spacing) use({ x, y }, this.board.cellAt({ x, y }));
    }
  }

  /** Its first corner is a multiple of `spacing`. @param {number} spacing */
  #visibleRange(spacing) {
    const { canvas, board, camera } = this;
    const near = camera.cellUnder({ x: 0, y: 0 }, canvas);
    const far = camera.cellUnder({ x: canvas.clientWidth, y: canvas.clientHeight }, canvas);
    const [x, y] = [near.x, near.y].map((at) => Math.max(Math.floor(at / spacing) * spacing, 0));
    const end = { x: Math.min(far.x + 1, board.width), y: Math.min(far.y + 1, board.height) };
    return { first: { x, y }, end: { x: Math.max(end.x, x), y: Math.max(end.y, y) } };
  }

  /** @param {Point} place @returns {Point} */
  #pixelOf({ x, y }) {
    return { x: this.origin.x + x * this.camera.scale, y: this.origin.y + y * this.camera.scale };
  }

  /** @param {Point} cell */
  #middleOf({ x, y }) {
    return this.#pixelOf({ x: x + 0.5, y: y + 0.5 });
  }
}
