// The panel about the chosen item: its neighbours and its uncertainty in every space.
import { content, mapped } from "content";
import { byId, el } from "parts/dom";
import { caption, hasPicture, itemButton, tile } from "parts/tiles";
import { roughPercent } from "parts/words";

const among = content.neighborsInSample && ", of the sample";

function clipOf(item) {
  const src = content.clips[item];
  return src ? [el(src.startsWith("data:video") ? "video.clip" : "audio.clip", { src, controls: true, playsInline: true })] : [];
}

/** Plays the chosen item, if it is a sound or a video. The next choice cuts it short, which is no error. */
export const playChosen = () => byId("inspector").querySelector(".clip")?.play().catch(() => {});

export function inspect(item, currentSpace) {
  const id = content.ids[item];
  const labels = content.labels.filter(({ values }) => values[item] !== "");
  const panel = byId("inspector");
  const hadFocus = panel.contains(document.activeElement);
  panel.replaceChildren(
    el("header", {},
      hasPicture(item) && el("div.portrait", {}, tile(content.thumbnails, item, id)),
      el("div", {},
        el("h3", {}, id),
        el("p.note", {}, labels.map(({ name, values }) => `${name}: ${values[item]}`).join(" · ")),
        content.unfamiliar.includes(id) && el("p.note.verdict.unreliable", {}, "The model knows too little to place this item."))),
    ...clipOf(item),
    ...content.spaces.map((space) =>
      el(space === currentSpace ? "div.space.current" : "div.space", {},
        el("h4", {}, space.question === null ? "Nearest items" : `Nearest in ${space.question}`, among),
        el(content.thumbnails && space === currentSpace ? "ol.roomy" : "ol", {}, space.neighbors[item].map((neighbor) =>
          el("li", {}, itemButton(neighbor), caption(neighbor)))),
        space.neighbors[item].some((neighbor) => neighbor >= mapped) && el("p.note", {}, "Those in dashes are not on the map."),
        space.uncertainty?.[item] != null && el("p.note", {}, uncertainty(space.uncertainty, item)))),
    ...(currentSpace.uncertainty && content.overview.draws === 0
      ? [el("p.note.space", {}, "Those sds rank the items, and are not calibrated error bars.")]
      : []),
  );
  // The button that was pressed is gone, and the keyboard must not lose its place.
  if (hadFocus) panel.focus({ preventScroll: true });
}

function uncertainty(all, item) {
  const surer = d3.mean(all, (other) => Number(other > all[item]));
  const lessSure = d3.mean(all, (other) => Number(other < all[item]));
  const rank = surer >= lessSure ? `Surer than ${roughPercent(surer)}` : `Less sure than ${roughPercent(lessSure)}`;
  return `By the model's own sds, its place is uncertain by ${roughPercent(all[item])} of the items' spread. ${rank} of them.`;
}
