import { byId, pause } from "../dom.js";
import { say } from "./words.js";

const FIRST_WAIT = 400;
const LONGEST_WAIT = 4000;
const EXCUSE_AFTER = 2000;
const ADVISE_AFTER = 15000;
const GIVE_UP_AFTER = 5 * 60000;
const PATIENCE = 15000;

/** Why the page cannot go on by itself. The reason is the server's, or "unreachable" or "unplayable". */
export class Halt extends Error {
  constructor(reason, message) {
    super(message);
    this.reason = reason;
  }
}

/** Tries until it works or halts, and says so if that takes a while. */
export async function persistently(attempt, excuse) {
  const notice = byId("trouble");
  const began = Date.now();
  const timers = [
    setTimeout(() => (notice.textContent = say(excuse)), EXCUSE_AFTER),
    setTimeout(() => (notice.textContent = `${say(excuse)} ${say("waiting_long")}`), ADVISE_AFTER),
  ];
  try {
    for (let wait = FIRST_WAIT; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
      try {
        return await attempt();
      } catch (failure) {
        if (failure instanceof Halt) throw failure;
        if (Date.now() - began > GIVE_UP_AFTER) throw new Halt("unreachable", failure.message);
        await pause(wait);
      }
    }
  } finally {
    timers.forEach(clearTimeout);
    notice.textContent = "";
  }
}

/** The whole body, however slowly it comes, unless it stalls. Throws whatever another attempt could mend. */
export async function download(address, options = {}) {
  const stall = new AbortController();
  let timer;
  const stillAlive = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), PATIENCE);
  };
  try {
    stillAlive();
    const { status, headers, body } = await fetch(address, { ...options, signal: stall.signal });
    if (status >= 500 || status === 429 || status === 408) throw new Error(`HTTP ${status}`);
    const chunks = [];
    for (let reader = body?.getReader(), chunk; reader && !(chunk = await reader.read()).done; stillAlive()) chunks.push(chunk.value);
    return { status, content: new Blob(chunks, { type: headers.get("Content-Type") ?? "" }) };
  } finally {
    clearTimeout(timer);
  }
}
