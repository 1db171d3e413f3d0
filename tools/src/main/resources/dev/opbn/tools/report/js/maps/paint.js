import { drawMark } from "maps/marks";

const INK = "#17202b";
const FADED = "#e2e6eb";
const MARGIN = 120;

/** Paints one frame. `spots` are the items' places on the screen, and `marked` those that get a mark. */
export function paint(context, { width, height, spots, marked, side, colouring, chosen, neighbors, withMarks }) {
  const isInView = (item) => {
    const [x, y] = spots[item];
    return x > -MARGIN && y > -MARGIN && x < width + MARGIN && y < height + MARGIN;
  };
  const dot = (item, colour) => {
    const [x, y] = spots[item];
    context.fillStyle = colour;
    context.translate(x, y);
    context.fill(colouring.symbol(item));
    context.translate(-x, -y);
  };

  context.clearRect(0, 0, width, height);
  const inView = d3.range(spots.length).filter(isInView);
  inView.filter((item) => !colouring.isShown(item)).forEach((item) => dot(item, FADED));
  inView.filter(colouring.isShown).forEach((item) => dot(item, colouring.colour(item)));

  Object.assign(context, { strokeStyle: INK, lineWidth: 1.25 });
  context.beginPath();
  for (const neighbor of neighbors) {
    context.moveTo(...spots[chosen]);
    context.lineTo(...spots[neighbor]);
  }
  context.stroke();
  neighbors.forEach((neighbor) => ring(context, spots[neighbor], 4));

  for (const item of marked.filter(isInView)) {
    const outline = neighbors.includes(item) ? { colour: INK, width: 1.5 } : null;
    drawMark(context, item, spots[item], side, colouring.frames ? { colour: colouring.colour(item), width: 2 } : outline);
  }
  if (withMarks) {
    drawMark(context, chosen, spots[chosen], side, { colour: INK, width: 5 });
    drawMark(context, chosen, spots[chosen], side, { colour: "white", width: 2.5 });
  } else {
    ring(context, spots[chosen], 8);
  }
}

function ring(context, [x, y], radius) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = "white";
  context.fill();
  context.stroke();
}
