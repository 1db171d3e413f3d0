// Loads a trial's items whole before it is shown, so that no picture pops in and no clip stalls.

import { el, pause } from "../dom.js";
import { Halt, download, persistently } from "./persistence.js";

/** iOS loads no clip before a tap, and says nothing. */
const TO_OPEN_CLIP = 1500;

/** Promises of the files' local addresses, by their addresses on the server. */
const files = new Map();

/** Addresses are taken as relative, so that a proxy may serve the study under a path. */
function fileAt(address) {
  if (!files.has(address)) {
    const file = download(`.${address}`).then(({ status, content }) => {
      if (status !== 200 || !/^(image|audio|video)\//.test(content.type)) throw new Halt("unreachable", `${address}: HTTP ${status}, ${content.type}`);
      return URL.createObjectURL(content);
    });
    file.catch(() => files.delete(address));
    files.set(address, file);
  }
  return files.get(address);
}

async function image(src) {
  const made = el("img", { src, draggable: false });
  await made.decode();
  return made;
}

function clip(tag, src) {
  return new Promise((resolve, reject) => {
    const made = el(tag, { src, preload: "auto", playsInline: true, disablePictureInPicture: true, onloadeddata: () => resolve(made) });
    made.onerror = () => reject(new Halt("unplayable", made.error.message));
    pause(TO_OPEN_CLIP).then(() => resolve(made));
  });
}

/** An element for each item, ready to be drawn or played. */
export async function load(media, items) {
  if (media === "text") return items.map(text => el("span", { dir: "auto" }, text));
  const open = src => (media === "image" ? image(src) : clip(media, src));
  return persistently(() => Promise.all(items.map(address => fileAt(address).then(open))), "waiting_items");
}

/** Starts on the next trial's files, and lets go of all but those and the ones in use. */
export function loadAhead(addresses, inUse) {
  for (const [address, file] of files) {
    if (addresses.includes(address) || inUse.includes(address)) continue;
    files.delete(address);
    file.then(URL.revokeObjectURL, () => {});
  }
  addresses.forEach(fileAt);
}
