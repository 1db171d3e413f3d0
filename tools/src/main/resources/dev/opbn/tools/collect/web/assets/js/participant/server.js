import { link } from "./identity.js";
import { recall, remember } from "./memory.js";
import { Halt, download, persistently } from "./persistence.js";

export const fetchStudy = () => request("api/study", {}, "waiting", body => body.standing);
export const fetchNext = () => request("api/next", {}, "waiting", body => body.trial ?? body.form ?? body.done);

/** Keeps the answer until the server has it, or has refused it. */
export async function send(route, answer) {
  const name = `unsent ${answer.participant}`;
  remember(name, answer);
  try {
    const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(answer) };
    await request(route, post, "saving", body => body.saved);
    remember(name, null);
  } catch (failure) {
    if (failure.reason !== "unreachable") remember(name, null);
    throw failure;
  }
}

/** Sends the answer that an earlier visit was left with. */
export async function sendUnsent(participant) {
  const answer = recall(`unsent ${participant}`);
  if (answer) await send(answer.trial ? "api/answers" : "api/form", answer);
}

/** A proxy, or the login page of a network, may answer in the server's place, and that is never taken for success. */
async function request(route, options, excuse, isOurs) {
  const { status, content } = await persistently(() => download(`${route}?${link}`, options), excuse);
  const body = await new Response(content).json().catch(() => null);
  if (body?.reason) throw new Halt(body.reason, body.error);
  if (status !== 200 || !body || !isOurs(body)) throw new Halt("unreachable", `${route}: HTTP ${status}, ${content.type}`);
  return body;
}
