// The pages of text. Those with buttons resolve when one is pressed.

import { el } from "../dom.js";
import { prose } from "../prose.js";
import { load } from "./media.js";
import { Player } from "./player.js";
import { close, present } from "./screen.js";
import { howToAnswer } from "./tasks/index.js";
import { say } from "./words.js";

export const show = (heading, ...content) => present(el("section.sheet", {}, el("h1", { tabIndex: -1 }, heading), content));

const paragraph = key => el("p", {}, say(key));
const button = (key, isMain) => el(isMain ? "button.button" : "button.button.quiet", { type: "button" }, say(key));

/** Resolves to the position of the button that was pressed. */
async function offer(heading, content, ...buttons) {
  await show(heading, content, el("div.actions", {}, buttons));
  const pressed = await new Promise(resolve => buttons.forEach((each, i) => (each.onclick ??= () => resolve(i))));
  close();
  return pressed;
}

/** Resolves to whether they agree. */
export const consent = async study =>
  (await offer(prose(study.title, "span"), prose(study.consent), button("agree", true), button("decline"))) === 0;

export async function volume(study) {
  const player = new Player(await load("audio", [study.sound]));
  const [play, good] = [button("volume_play"), button("volume_good", true)];
  good.disabled = true;
  play.onclick = () => {
    player.play(0);
    good.disabled = false;
  };
  await Promise.race([offer(say("volume_title"), paragraph("volume"), play, good), player.failure]);
  player.play();
}

export function instructions(study) {
  const length = [
    say(study.trials === 1 ? "length_one" : "length", { count: study.trials }),
    study.practice > 0 && say("length_practice", { count: study.practice }),
    say("resume"),
  ];
  const content = [prose(study.instructions), el("p.aside", {}, howToAnswer(study)), el("p.muted", {}, length.filter(Boolean).join(" "))];
  return offer(prose(study.title, "span"), content, button("start", true));
}

export const endOfPractice = () => offer(say("practice_over_title"), paragraph("practice_over"), button("continue", true));

export const newQuestion = prompt =>
  offer(say("new_question_title"), [paragraph("new_question"), el("p.aside", { dir: "auto" }, prompt)], button("continue", true));

/** For each reason to halt: the heading, the paragraphs, and the button that leads on. */
const HALTS = {
  declined: ["declined_title", ["declined", "return_submission"], "back"],
  begun: ["begun_title", ["begun"], "continue"],
  full: ["full_title", ["full", "return_submission"], "try_again"],
  "place-lost": ["full_title", ["place_lost", "return_submission"], "try_again"],
  "took-part": ["took_part_title", ["took_part", "return_submission"], "try_again"],
  conflict: ["not_saved_title", ["answered_elsewhere"], "continue"],
  unknown: ["not_saved_title", ["unknown_trial"], "continue"],
  "bad-link": ["bad_link_title", ["bad_link", "tell_researcher"], "try_again"],
  unreachable: ["stopped_title", ["unreachable", "tell_researcher"], "try_again"],
  unplayable: ["stopped_title", ["unplayable", "tell_researcher"], "try_again"],
  broken: ["stopped_title", ["broken", "tell_researcher"], "try_again"],
};

export function halted({ reason, message }) {
  const [heading, paragraphs, way] = HALTS[reason] ?? HALTS.broken;
  const detail = paragraphs.includes("tell_researcher") && el("p.aside", { lang: "en", dir: "ltr" }, message);
  return offer(say(heading), [paragraphs.map(paragraph), detail], button(way, way === "continue"));
}

export function finished({ code, url, debrief }) {
  const shown = el("code", { id: "code", dir: "ltr" }, code);
  const outcome = el("p.muted", { role: "status" });
  const copy = button("copy", !url);
  copy.onclick = async () => {
    try {
      await navigator.clipboard.writeText(code);
      outcome.textContent = say("copied");
    } catch {
      getSelection().selectAllChildren(shown);
      outcome.textContent = say("copy_failed");
    }
  };
  const complete = url && el("a.button", { href: url, target: "_top" }, say("complete"));
  return show(say("finished_title"), paragraph("finished"), shown, prose(debrief), el("div.actions", {}, complete, copy), outcome);
}
