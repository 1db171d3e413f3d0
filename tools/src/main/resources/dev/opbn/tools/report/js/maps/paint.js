import { drawMark } from "maps/marks";

const INK = "#17202b";
const BLUE = "#0072b2";
const FADED = "#e2e6eb";
const MARGIN = 200;

/** Paints one frame. `spots` are the items' places on the screen, where a length of 1 in the projection is `unit`. */
export function paint(context, { size: [width, height], unit, spots, marks, projection, colouring, chosen, neighbors }) {
  const isInView = (item) => {
    if (!spots[item]) return false;
    const [x, y] = spots[item];
    return x > -MARGIN && y > -MARGIN && x < width + MARGIN && y < height + MARGIN;
  };
  const dot = (item, colour) => {
    const [x, y] = spots[item];
    context.fillStyle = colour;
    const size = projection.style === "SOME" && projection.drawn[item] ? 1.6 : 1;
    context.save();
    context.transform(size, 0, 0, size, x, y);
    context.fill(colouring.symbol(item));
    context.restore();
  };

  const ellipse = (item, colour, opacity, lineWidth) => {
    const { major, minor, angle } = projection.ellipses[item];
    context.beginPath();
    context.ellipse(...spots[item], unit * major, unit * minor, -angle, 0, 2 * Math.PI);
    Object.assign(context, { fillStyle: colour, strokeStyle: colour, lineWidth, globalAlpha: opacity }).fill();
    Object.assign(context, { globalAlpha: 0.7 }).stroke();
    context.globalAlpha = 1;
  };

  context.clearRect(0, 0, width, height);
  const inView = d3.range(spots.length).filter(isInView);
  const uncertain = inView.filter((item) => projection.drawn[item] && colouring.isShown(item));
  const opacity = projection.style === "FILLED" ? 0.1 : 0;
  uncertain.forEach((item) => ellipse(item, colouring.frames ? colouring.colour(item) : BLUE, opacity, 1));
  if (projection.ellipses[chosen]) ellipse(chosen, INK, 0.17, 1.5);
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

  for (const mark of marks.filter(({ item }) => isInView(item))) {
    const outline = neighbors.includes(mark.item) ? { colour: INK, width: 1.5 } : null;
    drawMark(context, mark, spots, colouring.frames ? { colour: colouring.colour(mark.item), width: 2 } : outline);
  }
  const chosenMark = marks.find(({ item }) => item === chosen);
  if (chosenMark) {
    drawMark(context, chosenMark, spots, { colour: INK, width: 5 });
    drawMark(context, chosenMark, spots, { colour: "white", width: 2.5 });
  } else if (spots[chosen]) {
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
