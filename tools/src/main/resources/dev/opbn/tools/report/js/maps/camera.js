// Panning and zooming, by mouse, touch, keyboard and buttons.
import { byId } from "parts/dom";

const MOST_ZOOM = 200;
const KEY_STEP = 60;
const FINDING_ZOOM = 3;

export const glideMillis = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 450;

export function createCamera(canvas, onMove) {
  const surface = d3.select(canvas);
  const transform = () => d3.zoomTransform(canvas);
  // Until the map is chosen, the wheel goes on scrolling the page.
  const isMeant = (event) => (event.type === "wheel" ? event.ctrlKey || document.activeElement === canvas : !event.button);
  const zoom = d3.zoom().scaleExtent([1, MOST_ZOOM]).clickDistance(4).filter(isMeant).on("zoom", onMove);
  surface.call(zoom).on("pointerdown", () => canvas.focus({ preventScroll: true }));

  const gliding = () => surface.transition().duration(glideMillis);
  const pan = (dx, dy) => () => surface.call(zoom.translateBy, dx / transform().k, dy / transform().k);
  const zoomBy = (factor) => () => gliding().call(zoom.scaleBy, factor);
  const showAll = () => gliding().call(zoom.transform, d3.zoomIdentity);
  const keys = new Map([
    ["ArrowLeft", pan(KEY_STEP, 0)],
    ["ArrowRight", pan(-KEY_STEP, 0)],
    ["ArrowUp", pan(0, KEY_STEP)],
    ["ArrowDown", pan(0, -KEY_STEP)],
    ["+", zoomBy(2)],
    ["=", zoomBy(2)],
    ["-", zoomBy(0.5)],
    ["0", showAll],
  ]);
  canvas.addEventListener("keydown", (event) => {
    if (keys.has(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      keys.get(event.key)();
    }
  });
  byId("zoom-in").onclick = zoomBy(2);
  byId("zoom-out").onclick = zoomBy(0.5);
  byId("zoom-reset").onclick = showAll;

  function centreOn([x, y]) {
    const middle = d3.zoomIdentity.translate(canvas.clientWidth / 2, canvas.clientHeight / 2);
    gliding().call(zoom.transform, middle.scale(Math.max(FINDING_ZOOM, transform().k)).translate(-x, -y));
  }

  return { transform, centreOn, showAll };
}
