// The map's canvas: where the items are on it, and which one is under the pointer.
import { content, mapped } from "content";
import { createCamera, glideMillis } from "maps/camera";
import { markSize, thumbnailSide, unobstructed } from "maps/marks";
import { paint } from "maps/paint";

const PADDING = { left: 36, right: 76, top: 36, bottom: 36 };
const REACH = 14;
// In the order of a sorted file, its first classes would get all the marks.
const SHUFFLED = d3.shuffler(d3.randomLcg(0))(d3.range(mapped));

/** Shows `state`, which is {space, chosen, colouring, withMarks}, and calls `pick` with a clicked item. */
export function createView(canvas, state, pick) {
  const camera = createCamera(canvas, repaint);
  let targets = [];
  let places = [];
  let marks = null;
  let frame = null;
  let request = 0;

  function fitted() {
    const scale = (axis, range) => d3.scaleLinear(d3.extent(state.space.places, (place) => place[axis]), range);
    const x = scale(0, [PADDING.left, canvas.clientWidth - PADDING.right]);
    const y = scale(1, [PADDING.top, canvas.clientHeight - PADDING.bottom]);
    return state.space.places.map((place) => [x(place[0]), y(place[1])]);
  }

  /** Marks are chosen at steps of the zoom, so that they hold still while the map pans. */
  function marksAt(zoom) {
    const step = 2 ** (Math.floor(3 * Math.log2(zoom)) / 3);
    if (marks?.step !== step) {
      const side = thumbnailSide(canvas.clientWidth, canvas.clientHeight, step);
      const inTurn = new Set([state.chosen, ...state.space.neighbors[state.chosen], ...SHUFFLED]);
      const candidates = state.withMarks ? [...inTurn].filter(state.colouring.isShown) : [];
      marks = { step, side, marked: unobstructed(candidates, targets, step, side) };
    }
    return marks;
  }

  function repaint() {
    request ||= requestAnimationFrame(() => {
      request = 0;
      const transform = camera.transform();
      const context = canvas.getContext("2d");
      context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      frame = {
        ...state,
        ...marksAt(transform.k),
        width: canvas.clientWidth,
        height: canvas.clientHeight,
        spots: places.map((place) => transform.apply(place)),
        neighbors: state.space.neighbors[state.chosen],
      };
      paint(context, frame);
    });
  }

  function refresh() {
    marks = null;
    repaint();
  }

  function resize() {
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    d3.select(canvas).interrupt("places");
    places = targets = fitted();
    refresh();
  }

  /** The items glide to their places in the new space, so that the eye can follow them. */
  function changeSpace() {
    const [from, to] = [places, (targets = fitted())];
    d3.select(canvas).transition("places").duration(glideMillis).tween("places", () => (t) => {
      places = to.map(([x, y], item) => [x * t + from[item][0] * (1 - t), y * t + from[item][1] * (1 - t)]);
      repaint();
    });
    camera.showAll();
    refresh();
  }

  const gap = (item, [x, y]) => Math.hypot(frame.spots[item][0] - x, frame.spots[item][1] - y);
  const nearest = (point) => d3.least(d3.range(mapped), (item) => gap(item, point));

  /** A mark hides the dots beneath it, so it is what a click there means. */
  function itemAt(point) {
    if (!frame) return undefined;
    const covers = (item) =>
      markSize(item, frame.side).every((size, axis) => Math.abs(frame.spots[item][axis] - point[axis]) <= size / 2);
    const closest = nearest(point);
    const onTop = frame.withMarks ? [frame.chosen, ...frame.marked] : [];
    return onTop.find(covers) ?? (gap(closest, point) <= REACH ? closest : undefined);
  }

  canvas.addEventListener("click", (event) => {
    const item = itemAt(d3.pointer(event));
    if (item !== undefined) pick(item);
  });
  canvas.addEventListener("mousemove", (event) => {
    const item = itemAt(d3.pointer(event));
    canvas.title = content.ids[item] ?? "";
    canvas.classList.toggle("over-item", item !== undefined);
  });
  canvas.addEventListener("keydown", (event) => {
    if (event.key === "Enter") pick(nearest([frame.width / 2, frame.height / 2]));
  });
  resize();
  new ResizeObserver(resize).observe(canvas);

  return { refresh, changeSpace, centreOn: (item) => camera.centreOn(targets[item]) };
}
