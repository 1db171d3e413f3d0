// A task is a function of a context: the trial, its loaded `items` and their `labels`, the `player`, the state that was
// `saved` before a reload, `changed()` and `done(answer)`. It returns its `stage`, its `keys` and `numbers()`, and
// `refresh()`, which draws its state and may return a hint. One that takes several steps adds `next` and `state()`.

import { el } from "../../dom.js";
import { say } from "../words.js";
import { arrangement } from "./arrangement.js";
import { choosing, ranking, rating } from "./choices.js";
import { sort } from "./sort.js";

const TASKS = { triplet: choosing, odd_one_out: choosing, closest: choosing, ranking, rating, sort, closed_sort: sort, arrangement };

function nameOf({ kind, picks, piles }) {
  if (kind === "ranking" && picks === 1) return "closest";
  return piles?.length > 0 ? "closed_sort" : kind.replaceAll("-", "_");
}

export const taskOf = context => TASKS[nameOf(context.trial)](context);

export const hasClips = ({ media }) => media === "audio" || media === "video";

export const isBoard = ({ kind }) => kind === "sort" || kind === "arrangement";

/** How the task of a study or a trial is done: for everyone, and for those with a keyboard. */
export function howToAnswer(study) {
  const keys = [`how_${nameOf(study)}`, ...(hasClips(study) ? ["how_clips"] : [])];
  return [
    keys.map(key => say(key, { count: study.picks })).join(" "),
    el("span.keys", {}, keys.map(key => ` ${say(`${key}_keys`)}`)),
  ];
}
