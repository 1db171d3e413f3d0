// Takes one person through the study. Where they stand is the server's to say, so a reload loses nothing.

import { byId } from "../dom.js";
import { prose } from "../prose.js";
import { fillIn } from "./form.js";
import { recall, remember } from "./memory.js";
import * as pages from "./pages.js";
import { Halt } from "./persistence.js";
import { fetchNext, fetchStudy, send, sendUnsent } from "./server.js";
import { ask } from "./trial.js";

async function welcome(study) {
  if (study.consent && !(await pages.consent(study))) {
    // This may be an old tab, and they may have begun in another.
    throw new Halt((await fetchStudy()).standing === "started" ? "begun" : "declined");
  }
  if (study.sound) await pages.volume(study);
  await pages.instructions(study);
}

/** What changes with this trial is announced until that has been read, even after a reload. */
async function announce(trial, participant) {
  const name = `announced ${participant}`;
  if (recall(name) === trial.trial) return;
  if (trial.totalPractice > 0 && trial.position === trial.totalPractice) await pages.endOfPractice();
  if (trial.newQuestion) await pages.newQuestion(trial.prompt);
  remember(name, trial.trial);
}

async function run() {
  const study = await fetchStudy();
  const { participant } = study;
  document.title = prose(study.title).textContent;
  byId("preview").hidden = !study.preview;
  await sendUnsent(participant);
  if (study.standing === "full") throw new Halt("full");
  if (study.standing === "welcome") await welcome(study);
  let step = await fetchNext();
  while (!step.done) {
    let rested;
    if (step.form) {
      await send("api/form", { participant, answers: await fillIn(step.form) });
    } else {
      await announce(step, participant);
      const outcome = await ask(step, study);
      await send("api/answers", { participant, trial: step.trial, ...outcome.answer });
      rested = outcome.rested;
    }
    [step] = await Promise.all([fetchNext(), rested]);
  }
  ["draft", "announced"].forEach(name => remember(`${name} ${participant}`, null));
  await pages.finished(step);
}

/** Whatever halts the study is explained, and its page leads back to where the server says they stand. */
function start() {
  run().catch(async failure => {
    if (!(failure instanceof Halt)) console.error(failure);
    await pages.halted(failure);
    start();
  });
}

byId("unstarted").remove();
start();
