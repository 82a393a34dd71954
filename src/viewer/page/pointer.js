/** What the mouse does on a pane: editing, panning, zooming and pointing at a cell. */
class Pointer {
  /** @type {{tool: string, pixel: Point, cell: Point, hasEdited: boolean} | null} */
  #drag = null;
  /** @type {{pane: Pane, event: MouseEvent} | null} */
  #hover = null;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
  }

  /** @param {Pane} pane */
  watch(pane) {
    const { canvas } = pane;
    /** @param {string} type @param {(event: any) => void} handle */
    const on = (type, handle) => canvas.addEventListener(type, (event) => {
      handle(event);
      this.viewer.redraw();
    });
    on("pointerdown", (event) => this.#press(canvas, event));
    on("pointermove", (event) => {
      this.#hover = { pane, event };
      if (this.#drag) this.#dragTo(canvas, event);
    });
    on("lostpointercapture", () => {
      if (this.#drag?.hasEdited) this.viewer.search();
      this.#drag = null;
    });
    on("pointerleave", () => (this.#hover = null));
    on("contextmenu", (event) => event.preventDefault());
    on("wheel", (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      this.viewer.camera.zoom(2 ** (-pixels / 300), Pointer.#pixelOf(canvas, event), canvas);
    });
  }

  /** Call once a frame: the cell under a still pointer changes as the replay plays. */
  renderTooltip() {
    const tooltip = byId("tooltip");
    const { board, camera } = this.viewer;
    tooltip.hidden = true;
    if (!this.#hover || this.#drag) return;
    const { pane, event } = this.#hover;
    const cell = camera.cellUnder(Pointer.#pixelOf(pane.canvas, event), pane.canvas);
    if (!board.contains(cell)) return;
    Object.assign(tooltip, { hidden: false, textContent: tooltipText(board, pane.replay, cell) });
    tooltip.style.left = `${Math.min(event.clientX + 14, innerWidth - tooltip.offsetWidth - 4)}px`;
    tooltip.style.top = `${event.clientY + 16}px`;
  }

  /** @param {HTMLCanvasElement} canvas @param {PointerEvent} event */
  #press(canvas, event) {
    if (this.#drag) return;
    const { board, camera, isSaved } = this.viewer;
    const pixel = Pointer.#pixelOf(canvas, event);
    const cell = camera.cellUnder(pixel, canvas);
    let tool = document.querySelector("[name=tool]:checked").value;
    if (event.button !== 0 || isSaved) tool = "pan";
    if (tool !== "pan") tool = this.#endUnder(pixel, canvas) ?? tool;
    this.#drag = { tool, pixel, cell, hasEdited: false };
    canvas.setPointerCapture(event.pointerId);
    // An end that was grabbed by its rim stays where it is until it is dragged.
    if (!this.#endUnder(pixel, canvas) && board.contains(cell)) this.#dragTo(canvas, event);
  }

  /**
   * On a large map, a marker covers many cells.
   * @param {Point} pixel @param {HTMLCanvasElement} canvas
   */
  #endUnder(pixel, canvas) {
    const { board, camera } = this.viewer;
    return ["start", "goal"].find((end) => {
      const { x, y } = camera.toScreen({ x: board[end].x + 0.5, y: board[end].y + 0.5 }, canvas);
      const distance = Math.max(Math.abs(x - pixel.x), Math.abs(y - pixel.y));
      return 2 * distance < Math.max(camera.scale, leastMarkerSize);
    });
  }

  /** @param {HTMLCanvasElement} canvas @param {PointerEvent} event */
  #dragTo(canvas, event) {
    const { board, camera, panes } = this.viewer;
    const drag = this.#drag;
    const pixel = Pointer.#pixelOf(canvas, event);
    const cell = camera.cellUnder(pixel, canvas);
    if (drag.tool === "pan") {
      camera.pan(pixel.x - drag.pixel.x, pixel.y - drag.pixel.y);
    } else if (drag.tool === "start" || drag.tool === "goal") {
      if (board.moveEnd(drag.tool, cell)) drag.hasEdited = true;
    } else {
      for (const changed of board.drawLine(drag.cell, cell, drag.tool === "draw")) {
        for (const pane of panes) pane.painter.recolour(changed);
        drag.hasEdited = true;
      }
    }
    Object.assign(drag, { pixel, cell });
  }

  /** @param {HTMLCanvasElement} canvas @param {MouseEvent} event @returns {Point} */
  static #pixelOf(canvas, event) {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }
}
