// What the page says about a search.

/** @param {number} value */
const formatted = (value) => value.toLocaleString("en", Math.abs(value) < 1
  ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 });

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${formatted(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Summary} summary */
function outcomeText({ status, cost, optimum, isOptimal, limit }) {
  if (status === "limit_reached") return `Stopped early: ${limit ?? "the solver gave up"}`;
  if (status === "no_path") return "No path";
  if (status !== "found") return status.replace("_", " ");
  if (isOptimal) return `Cost ${formatted(cost)}, optimal`;
  if (cost < optimum) return `Cost ${formatted(cost)}, below the grid's ${formatted(optimum)}`;
  return `Cost ${formatted(cost)}, not optimal: the best is ${formatted(optimum)}`;
}

/** @param {Replay} replay */
function resultText({ summary, total }) {
  const work = summary.tileSide > 0 ? counted(total[Mark.tileVisited], "tile visit")
                                    : counted(total[Mark.expanded], "expansion");
  const rounds = total[Mark.round] > 0 ? ` in ${counted(total[Mark.round], "round")}` : "";
  return `${outcomeText(summary)} · ${work}${rounds}`;
}

/** @param {Replay} replay */
function progressText({ summary, soFar, standing, total, step, lastStep, isFinished, hasRounds }) {
  const parts = [isFinished ? "Finished"
    : `${hasRounds ? "Round" : "Step"} ${formatted(step)} of ${formatted(lastStep - 1)}`];
  if (summary.tileSide > 0) {
    parts.push(`${formatted(soFar[Mark.tileVisited])} visited`,
               `${formatted(standing[Mark.tileQueued])} queued`);
  } else {
    parts.push(`${formatted(soFar[Mark.expanded])} expanded`);
    // Some solvers report only their expansions.
    if (total[Mark.opened] > 0) parts.push(`${formatted(standing[Mark.opened])} open`);
  }
  return parts.join(" · ");
}

/** @param {Replay} replay */
function noteText({ summary, data }) {
  const { overestimation, weight, expandedBeforeEdit } = summary;
  const notes = [];
  if (expandedBeforeEdit !== undefined) {
    notes.push(`Only the repair is shown. Planning before the edit took ${
      counted(expandedBeforeEdit, "expansion")}.`);
  } else if (summary.status === "no_path" && data.byteLength === 0) {
    notes.push("The ends are not connected, so nothing was searched. Tick Plain to search anyway.");
  }
  if (overestimation * weight > 1) {
    notes.push(`The ${weight === 1 ? "" : "weighted "}heuristic overestimates, by up to ${
      formatted(overestimation * weight)} times.`);
  } else if (overestimation > 1) {
    notes.push("The heuristic overestimates, but the weight makes up for it.");
  } else if (summary.guarantee !== "optimal") {
    notes.push(`Its guarantee: ${summary.guarantee}.`);
  }
  return notes.join(" ");
}

/** @param {Board} board @param {Replay | null} replay @param {Point} point */
function tooltipText(board, replay, point) {
  const cell = board.cellAt(point);
  const place = `(${point.x}, ${point.y})`;
  if (board.isBlocked(cell)) return `${place} obstacle`;
  const event = replay?.latestAt(cell) ?? -1;
  let state = "free";
  if (event >= 0) state = replay.markOf(event) === Mark.opened ? "open" : "closed";
  if (replay?.markedNow(Mark.expanded).includes(cell)) state = "current";
  const lines = [`${place} ${board.endAt(point) ?? state}`];
  if (board.isWeighted) lines.push(`weight ${formatted(board.weights[cell])}`);
  if (event >= 0) {
    const { g, h, f } = replay.valuesOf(event);
    lines.push(`g ${formatted(g)}   h ${formatted(h)}   f ${formatted(f)}`);
  }
  return lines.join("\n");
}
