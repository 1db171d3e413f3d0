// A mark is an item's thumbnail or, without pictures, its id. As many are shown as fit without overlap.
import { content, mapped } from "content";
import { drawTile, isCoarse } from "parts/tiles";

const FONT = "12px Arial, sans-serif";
const LONGEST_NAME = 22;
const CELL = 3;
// Names are kept apart, or they would hide the dots that show the shape of the map.
const AIR = content.thumbnails ? 1 : 14;

const atlas = content.thumbnails;
const names = content.ids.map((id) => (id.length > LONGEST_NAME ? `${id.slice(0, 10)}…${id.slice(-11)}` : id));
const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font: FONT });
const nameWidths = atlas ? [] : names.map((name) => ruler.measureText(name).width + 8);

/** The side of a thumbnail: larger where there are few, and closer up. */
export function thumbnailSide(width, height, zoom) {
  const roomy = 0.55 * Math.sqrt((width * height) / mapped);
  const least = width < 500 ? 22 : 28;
  return Math.min(56, Math.max(least, roomy)) * Math.min(2.4, zoom ** 0.35);
}

export function markSize(item, side) {
  if (!atlas) return [nameWidths[item], 17];
  const scale = side / Math.max(atlas.width, atlas.height);
  return [atlas.width * scale, atlas.height * scale];
}

/** Those of the items that get a mark: each in turn, unless an earlier one is in the way. */
export function unobstructed(items, places, zoom, side) {
  const taken = new Set();
  return items.filter((item) => {
    const [width, height] = markSize(item, side).map((size) => size + AIR);
    const [x, y] = places[item].map((coordinate) => coordinate * zoom);
    const span = (middle, size) => d3.range(Math.floor((middle - size / 2) / CELL), Math.ceil((middle + size / 2) / CELL));
    const cells = span(x, width).flatMap((column) => span(y, height).map((row) => column * 1e6 + row));
    if (cells.some((cell) => taken.has(cell))) return false;
    cells.forEach((cell) => taken.add(cell));
    return true;
  });
}

export function drawMark(context, item, [x, y], side, frame) {
  const [width, height] = markSize(item, side);
  const [left, top] = [x - width / 2, y - height / 2];
  if (frame) {
    context.fillStyle = frame.colour;
    context.fillRect(left - frame.width, top - frame.width, width + 2 * frame.width, height + 2 * frame.width);
  }
  if (atlas) {
    context.imageSmoothingEnabled = !isCoarse(atlas);
    drawTile(context, atlas, item, left, top, width, height);
  } else {
    context.fillStyle = "#eef4f9";
    context.fillRect(left, top, width, height);
    Object.assign(context, { font: FONT, fillStyle: "#17202b", textAlign: "center", textBaseline: "middle" });
    context.fillText(names[item], x, y + 1);
  }
}
