import { el, pause } from "../dom.js";
import { listen } from "./keys.js";
import { fit } from "./layout.js";
import { load, loadAhead } from "./media.js";
import { recall, remember } from "./memory.js";
import { Player } from "./player.js";
import { close, present } from "./screen.js";
import { hasClips, howToAnswer, isBoard, taskOf } from "./tasks/index.js";
import { say } from "./words.js";

/** The choice is marked, and then the cards are blank, so that the next trial is seen to be a new one. */
const MARKED = 130;
const BLANK = 170;

/** A text longer than this is set as a sentence, and not as a word. */
const LONGEST_WORD = 24;

const itemsOf = trial => (trial.anchor === null ? trial.options : [trial.anchor, ...trial.options]);

function labelsOf(trial) {
  if (trial.media === "text") return itemsOf(trial);
  const options = trial.options.map((_, i) => say(trial.media, { number: i + 1 }));
  return trial.anchor === null ? options : [say("reference"), ...options];
}

/** The practice is counted apart, as the instructions count it. */
function progressOf({ position, total, totalPractice, practice }) {
  const [value, max] = practice ? [position, totalPractice] : [position - totalPractice, total - totalPractice];
  return { value, max, text: say(practice ? "progress_practice" : "progress", { number: value + 1, count: max }) };
}

function viewOf(trial, task, status, player) {
  const isText = trial.media === "text";
  const classes = [trial.kind, trial.media, isBoard(trial) && "board", hasClips(trial) && "clips", isText && itemsOf(trial).some(text => text.length > LONGEST_WORD) && "wordy"];
  // The heading takes the focus, so a screen reader says the question and then the reference.
  const spoken = isText && !isBoard(trial) &&
    el("span", { id: "spoken", hidden: true }, trial.anchor === null ? trial.options.join("; ") : `${say("reference")}: ${trial.anchor}`);
  const playAll = hasClips(trial) && !isBoard(trial) && el("button.button.quiet", { type: "button", onclick: () => player.playAll() }, say("play_all"));
  return el(["section.trial", ...classes.filter(Boolean)].join("."), { "data-position": trial.position },
    el("h1", { tabIndex: -1, ...(spoken && { "aria-describedby": "spoken" }) },
      el("span.unseen", {}, `${progressOf(trial).text}. `),
      el("span", { id: "prompt", dir: "auto" }, trial.prompt)),
    spoken,
    task.stage,
    isBoard(trial) && el("p.how", {}, howToAnswer(trial)),
    el("div.confirm", {}, status, playAll, task.next));
}

/** Shows a trial. Resolves to its answer, and to a promise of the moment when the next may be shown. */
export async function ask(trial, { participant, aspect }) {
  const items = await load(trial.media, itemsOf(trial));
  const labels = labelsOf(trial);
  if (trial.media === "image") items.forEach((image, i) => (image.alt = labels[i]));

  const draftName = `draft ${participant}`;
  const draft = [recall(draftName)].find(found => found?.trial === trial.trial) ?? { milliseconds: 0 };
  const player = new Player(hasClips(trial) ? items : [], draft.heard);
  const status = el("p", { role: "status", tabIndex: -1 });
  const listening = new AbortController();
  let drawn, done;
  const answered = new Promise(resolve => (done = resolve));
  const elapsed = () => Math.round(draft.milliseconds + performance.now() - drawn);
  const task = taskOf({ trial, items, labels, player, saved: draft.state, changed, done });

  function refresh() {
    const hints = [task.refresh(), player.unheard > 0 && say("unplayed", { count: player.unheard })].filter(Boolean);
    const hint = isBoard(trial) ? hints.join(" · ") : (hints.at(-1) ?? "");
    if (status.textContent !== hint) status.textContent = hint;
  }

  function changed() {
    refresh();
    remember(draftName, { trial: trial.trial, state: task.state?.(), heard: [...player.heard], milliseconds: elapsed() });
  }

  const view = viewOf(trial, task, status, player);
  refresh();
  await present(view, trial.total > 1 && progressOf(trial));
  drawn = performance.now();
  if (!isBoard(trial) && trial.media !== "text") fit(view.querySelector(".cards"), trial, items, aspect, listening.signal);
  if (hasClips(trial) && !isBoard(trial)) task.keys[" "] = () => player.playAll();
  listen(task, text => (text ? (status.textContent = text) : refresh()), listening.signal);
  player.addEventListener("change", changed, { signal: listening.signal });
  loadAhead(trial.preload, itemsOf(trial));

  try {
    const answer = { ...(await Promise.race([answered, player.failure])), milliseconds: elapsed() };
    const rested = pause(MARKED).then(() => {
      view.classList.add("resting");
      return pause(BLANK);
    });
    return { answer, rested };
  } finally {
    close();
    listening.abort();
    player.play();
    view.inert = true;
  }
}
