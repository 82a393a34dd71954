// The hues are Okabe and Ito's, or darker. The states also differ in lightness, and the start, the
// goal and the path in shape.

const colours = {
  start: "#007a59",
  goal: "#c24e00",
  obstacle: "#2b303a",
  open: "#f7e463",
  closed: "#8cc4ea",
  current: "#b8368a",
  path: "#0a2a6b",
  free: "#ffffff",
};
const backdrop = "#e6e9ee";
const ink = "#1d232b";
const leastMarkerSize = 15;

/** @typedef {CanvasRenderingContext2D} Context */

/** @param {string} colour */
function channelsOf(colour) {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/**
 * @param {Context} context @param {"start" | "goal"} end
 * @param {Point} middle @param {number} size
 */
function drawEnd(context, end, { x, y }, size) {
  context.beginPath();
  if (end === "start") context.arc(x, y, size / 2, 0, 2 * Math.PI);
  else context.rect(x - size / 2, y - size / 2, size, size);
  Object.assign(context, { strokeStyle: colours.free, lineWidth: 3, fillStyle: colours[end] });
  context.stroke();
  context.fill();
  Object.assign(context, { fillStyle: colours.free, font: `bold ${0.7 * size}px system-ui` });
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  context.fillText(end[0].toUpperCase(), x, y + 0.04 * size);
}

/** @param {Context} context @param {Point[]} pixels @param {number} width */
function drawPath(context, pixels, width) {
  context.beginPath();
  for (const { x, y } of pixels) context.lineTo(x, y);
  Object.assign(context, { lineJoin: "round", lineCap: "round" });
  Object.assign(context, { strokeStyle: colours.free, lineWidth: width + 2 }).stroke();
  Object.assign(context, { strokeStyle: colours.path, lineWidth: width }).stroke();
}

const swatchSize = 18;

/** A sample for the legend, at twice its size on the page. @param {string} name */
function swatchOf(name) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = 2 * swatchSize;
  const context = canvas.getContext("2d");
  context.scale(2, 2);
  if (name === "start" || name === "goal") {
    drawEnd(context, name, { x: swatchSize / 2, y: swatchSize / 2 }, swatchSize - 1);
  } else if (name === "path") {
    drawPath(context, [{ x: 3, y: swatchSize - 3 }, { x: swatchSize - 3, y: 3 }], 3);
  } else {
    Object.assign(context, { fillStyle: colours[name], strokeStyle: "#0005" });
    context.fillRect(0, 0, swatchSize, swatchSize);
    context.strokeRect(0, 0, swatchSize, swatchSize);
  }
  return canvas;
}
