// What a sort and an arrangement share: a token for each item, the tray that they start in, and the one in hand.

import { el } from "../../dom.js";
import { say } from "../words.js";
import { makeDraggable } from "./dragging.js";

function faceOf(media, item, option) {
  if (media === "audio") return [el("span.icon"), option + 1];
  return media === "video" ? [Object.assign(item.cloneNode(), { muted: true }), el("span.icon")] : item.cloneNode(true);
}

/**
 * The task says where things go: `drop(option, element, x, y)` for a drag, `takeBack(option)`, and
 * `press(option, event)`, which returns whether the key was the task's.
 */
export function boardOf(context, task) {
  const { trial, items, labels, player } = context;
  const tray = el("div.tray", { role: "group", "aria-label": say("tray") });
  const loupe = el("div.loupe", { "aria-hidden": true });
  const next = el("button.button", { type: "button", onclick: () => context.done(task.answer()) }, say("next"));
  const tokens = items.map((item, option) => player.mark(
    el("button.token", { type: "button", "aria-label": labels[option], "aria-pressed": false, "data-option": option }, faceOf(trial.media, item, option)),
    option));
  const board = { tray, loupe, next, tokens, held: null, hold, onward, refresh };

  function hold(option) {
    board.held = option;
    tokens.forEach((token, i) => token.setAttribute("aria-pressed", i === option));
    tray.closest(".trial").classList.toggle("holding", option !== null);
    // A video that left the page would stop.
    if (option !== null && loupe.firstChild !== items[option]) {
      if (trial.media === "video") player.play();
      loupe.replaceChildren(items[option]);
    }
  }

  /** For the keyboard: to the next item in the tray, or else to the line before Next, which a stray Enter cannot press. */
  function onward(option) {
    const waiting = [...tokens.slice(option + 1), ...tokens.slice(0, option + 1)].find(token => tray.contains(token));
    hold(null);
    (waiting ?? next.parentNode.querySelector("p")).focus();
  }

  /** Puts those that have no place in the tray, and returns what is left to do. */
  function refresh(isPlaced, objection) {
    const waiting = tokens.filter((_, option) => !isPlaced(option));
    waiting.forEach((token, i) => tray.children[i] === token || tray.insertBefore(token, tray.children[i] ?? null));
    next.disabled = waiting.length > 0 || player.unheard > 0 || Boolean(objection);
    return waiting.length > 0 ? say("unplaced", { count: waiting.length }) : objection || say("all_placed");
  }

  function takeBack(option) {
    task.takeBack(option);
    context.changed();
  }

  tokens.forEach((token, option) => {
    const pickUp = () => {
      hold(option);
      player.play(option);
    };
    makeDraggable(token, {
      start: pickUp,
      over: element => task.over?.(element),
      drop(element, x, y) {
        if (tray.contains(element)) takeBack(option);
        else task.drop(option, element, x, y);
        hold(null);
        // A browser may refuse to play until the finger is lifted.
        if (player.playing !== option && !player.heard.has(option)) player.play(option);
      },
    });
    token.addEventListener("click", pickUp);
    token.onfocus = () => hold(option);
    token.onkeydown = event => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Backspace" || event.key === "Delete") {
        takeBack(option);
        token.focus();
      } else if (task.press(option, event)) {
        event.preventDefault();
      }
    };
  });
  return board;
}
