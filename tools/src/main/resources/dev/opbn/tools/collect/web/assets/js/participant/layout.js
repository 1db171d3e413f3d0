// Makes a trial's pictures or clips as large as the screen allows, all of one size.

import { hasClips } from "./tasks/index.js";

const GAP = 14;
const CAPTION = 22;
const LARGEST_SIDE = 560;
const LARGEST_SOUND = 190;
const SOUND_ASPECT = 1.5;
/** The button under a clip that can be chosen. */
const PICK = 44;

/** A triplet's reference stays above its options unless the screen is lower than this, as a phone on its side is. */
const LOW_ROOM = 360;

/** The layouts that put every option on an equal footing: their columns, and where the reference stands. */
function layouts({ kind, options }, room) {
  if (kind === "triplet") return [{ columns: 2, reference: room.height < LOW_ROOM && room.width > room.height ? "between" : "above" }];
  if (kind !== "ranking") return [options.length, 1].map(columns => ({ columns, reference: "none" }));
  return ["above", "beside"].flatMap(reference => options.slice(1).map((_, i) => ({ columns: i + 2, reference })));
}

function cardWidth({ columns, reference }, trial, aspect, room) {
  const across = columns + (reference === "beside" || reference === "between" ? 1 : 0);
  const down = Math.ceil(trial.options.length / columns) + (reference === "above" ? 1 : 0);
  const width = (room.width - GAP * (across + (reference === "beside" ? 2 : 0))) / across;
  const picks = hasClips(trial) && trial.kind !== "rating" ? PICK * Math.ceil(trial.options.length / columns) : 0;
  const height = (room.height - GAP * (down - 1) - (reference === "none" ? 0 : CAPTION) - picks) / down;
  return Math.floor(Math.min(width, height * aspect, trial.media === "audio" ? LARGEST_SOUND : LARGEST_SIDE * Math.min(1, aspect)));
}

/** Pictures have the study's usual shape, and videos that of the widest here. */
function aspectOf({ media }, items, usual) {
  if (media === "video") return Math.max(...items.map(video => video.videoWidth / video.videoHeight || 4 / 3));
  return media === "audio" ? SOUND_ASPECT : usual;
}

/** Lays the cards out now, and again whenever its room changes, until the signal is raised. */
export function fit(cards, trial, items, usualAspect, signal) {
  const aspect = aspectOf(trial, items, usualAspect);
  const apply = () => {
    const room = cards.getBoundingClientRect();
    const best = layouts(trial, room)
      .map(each => ({ ...each, width: cardWidth(each, trial, aspect, room) }))
      .reduce((one, other) => (other.width > one.width ? other : one));
    cards.className = `cards ${best.reference}`;
    cards.style.setProperty("--columns", best.columns);
    cards.style.setProperty("--width", `${best.width}px`);
    cards.style.setProperty("--height", `${best.width / aspect}px`);
  };
  apply();
  addEventListener("resize", apply, { signal });
}
