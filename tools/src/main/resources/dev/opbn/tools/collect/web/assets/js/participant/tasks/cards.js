// The cards of a trial that is answered by a choice or a rating.

import { el } from "../../dom.js";
import { say } from "../words.js";

/** Presses the button for each number, counting from `first`. */
export const byNumber = (buttons, first = 1) => () => Object.fromEntries(buttons.map((button, i) => [first + i, () => button.click()]));

function faceOf({ trial, items, labels, player }, i) {
  if (player.clips.length === 0) return items[i];
  const onclick = () => player.play(i);
  const play = el("button.play", { type: "button", "aria-label": say("play", { item: labels[i] }), onclick },
    trial.media === "video" && items[i],
    el("span.icon"));
  return player.mark(play, i);
}

const shownCard = (context, i) => el("div.card", {}, faceOf(context, i));

const firstOption = ({ trial }) => (trial.anchor === null ? 0 : 1);

export const plainCards = context => context.trial.options.map((_, option) => shownCard(context, option));

/** A card for each option, and the button that chooses it. That is the card itself, unless pressing it plays a clip. */
export function optionCards(context, keyOf = option => option + 1) {
  return context.trial.options.map((_, option) => {
    const i = firstOption(context) + option;
    const key = el("kbd", { "aria-hidden": true }, keyOf(option));
    if (context.player.clips.length === 0) {
      const button = el("button.card", { type: "button" }, faceOf(context, i), key);
      return { card: button, button };
    }
    const button = el("button.pick", { type: "button", dir: "auto", "aria-label": `${say("choose")}: ${context.labels[i]}` }, say("choose"));
    return { card: el("div.card", {}, faceOf(context, i), button, key), button };
  });
}

/** The options run from the left in every language, so that the stored side is the true one. */
export function stageOf(context, cards) {
  const anchor = context.trial.anchor !== null &&
    el("figure.anchor", {}, el("figcaption.caption", { dir: "auto" }, say("reference")), shownCard(context, 0));
  return el("div.stage", { dir: "ltr" },
    el("div.cards", {}, anchor, el("div.options", { role: "group", "aria-labelledby": "prompt" }, cards)));
}
