// The tasks that are answered by pressing: one option, several in order, or a point of a scale.

import { el } from "../../dom.js";
import { say } from "../words.js";
import { byNumber, optionCards, plainCards, stageOf } from "./cards.js";

const openOnceHeard = (buttons, player) => () => buttons.forEach(button => (button.disabled = player.unheard > 0));

function answerOnClick(button, marked, answer, done) {
  button.onclick = () => {
    marked.classList.add("chosen");
    done(answer);
  };
}

export function choosing(context) {
  const isTriplet = context.trial.kind === "triplet";
  const options = optionCards(context, isTriplet ? option => "←→"[option] : undefined);
  const buttons = options.map(({ button }) => button);
  options.forEach(({ card, button }, i) => answerOnClick(button, card, { choice: [i] }, context.done));
  return {
    stage: stageOf(context, options.map(({ card }) => card)),
    keys: isTriplet ? { ArrowLeft: () => buttons[0].click(), ArrowRight: () => buttons[1].click() } : {},
    numbers: byNumber(buttons),
    refresh: openOnceHeard(buttons, context.player),
  };
}

export function ranking(context) {
  const { picks } = context.trial;
  const choice = context.saved ?? [];
  const options = optionCards(context);
  const buttons = options.map(({ button }) => button);
  const badges = options.map(({ card }) => card.appendChild(el("span.rank")));
  const next = el("button.button", { type: "button", onclick: () => context.done({ choice }) }, say("next"));

  function toggle(option) {
    if (choice.includes(option)) choice.splice(choice.indexOf(option), 1);
    else if (choice.length < picks) choice.push(option);
    context.changed();
    if (!next.disabled) next.focus();
  }

  function refresh() {
    openOnceHeard(buttons, context.player)();
    options.forEach(({ card, button }, option) => {
      const rank = choice.indexOf(option) + 1;
      card.classList.toggle("chosen", rank > 0);
      button.setAttribute("aria-pressed", rank > 0);
      badges[option].textContent = rank || "";
    });
    next.disabled = choice.length < picks;
    return say(choice.length === 0 ? "rank_first" : next.disabled ? "rank_next" : "rank_done", { number: choice.length + 1, count: picks });
  }

  buttons.forEach((button, option) => (button.onclick = () => toggle(option)));
  return {
    stage: stageOf(context, options.map(({ card }) => card)),
    next,
    keys: { Backspace: () => buttons[choice.at(-1)]?.click() },
    numbers: byNumber(buttons),
    refresh,
    state: () => choice,
  };
}

export function rating(context) {
  const { lowest, highest, lowEnd, highEnd } = context.trial.scale;
  const points = Array.from({ length: highest - lowest + 1 }, (_, i) => {
    const value = lowest + i;
    const words = { [lowest]: `, ${lowEnd}`, [highest]: `, ${highEnd}` }[value] ?? "";
    const button = el("button", { type: "button", "aria-label": value + words }, value);
    answerOnClick(button, button, { rating: value }, context.done);
    return button;
  });
  const end = (value, words) => el("span", {}, el("strong", {}, value), " ", el("bdi", {}, words));
  const scale = el("div.scale", { role: "group", "aria-label": say("scale") },
    el("div.points", {}, points),
    el("div.ends", { "aria-hidden": true }, end(lowest, lowEnd), end(highest, highEnd)));
  scale.style.setProperty("--half", Math.ceil(points.length / 2));
  return {
    stage: [stageOf(context, plainCards(context)), scale],
    keys: {},
    numbers: byNumber(points, lowest),
    refresh: openOnceHeard(points, context.player),
  };
}
