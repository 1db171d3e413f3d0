// Puts each screen up, and keeps from it all input that cannot have been meant for it.

import { byId } from "../dom.js";

/** Nobody reacts to a screen sooner than this. */
const TO_SEE = 250;
/** A press so soon after the one that ended the last screen is the second of a double press. */
const DOUBLE_PRESS = 600;

let isOpen = false;
let opening;
let lastPress = -Infinity;
let pressBeganEarly = false;

function screenInput(event) {
  if (event.type === "pointerdown" || event.type === "keydown") pressBeganEarly = !isOpen;
  const isHeldDown = event.repeat && !event.key.startsWith("Arrow") && !event.target.matches("textarea, input[type=text]");
  const endsEarlyPress = event.type === "click" && event.detail > 0 && pressBeganEarly;
  if (event.key === "Tab" || event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key)) return;
  if (!isOpen || isHeldDown || endsEarlyPress) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    lastPress = performance.now();
  }
}

["pointerdown", "click", "keydown"].forEach(type => addEventListener(type, screenInput, { capture: true }));

/** The screen takes no more input. */
export function close() {
  isOpen = false;
  clearTimeout(opening);
  document.querySelector("main").toggleAttribute("data-open", false);
}

/** Resolves in the frame that draws the view, which a hidden tab does not get. `progress` is {value, max, text}. */
export async function present(view, progress) {
  close();
  await new Promise(requestAnimationFrame);
  const main = document.querySelector("main");
  main.replaceChildren(view);
  showProgress(progress);
  scrollTo(0, 0);
  view.querySelector("h1").focus({ preventScroll: true });
  const open = () => (isOpen = main.toggleAttribute("data-open", true));
  opening = setTimeout(open, Math.max(TO_SEE, lastPress + DOUBLE_PRESS - performance.now()));
}

function showProgress(progress) {
  const header = byId("progress");
  header.hidden = !progress;
  if (!progress) return;
  Object.assign(header.querySelector("progress"), { max: progress.max, value: progress.value });
  header.querySelector("span").textContent = progress.text;
}
