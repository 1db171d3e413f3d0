import { recall, remember } from "./memory.js";

/** The link's parameters, with an id of the page's own making if it has no place for one. An empty id is an error. */
export const link = new URLSearchParams(location.search);

if (!["participant", "PROLIFIC_PID", "workerId"].some(name => link.has(name))) {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  const fresh = "web-" + Array.from(bytes, byte => byte.toString(16).padStart(2, "0")).join("");
  // Each opening of the preview starts anew.
  const isPreview = /^[0-9a-f]{32}$/.test(link.get("preview"));
  link.set("participant", isPreview ? fresh : (recall("id") ?? fresh));
  if (isPreview || !remember("id", link.get("participant"))) history.replaceState(null, "", `?${link}`);
}
