import { Halt } from "./persistence.js";

/**
 * Plays one clip at a time, and knows which have been played to their end. Sends "change" when either changes.
 * With no clips there is nothing to wait for, so pictures and texts need no case of their own.
 */
export class Player extends EventTarget {
  playing = null;
  #queue = [];

  constructor(clips, heard = []) {
    super();
    this.clips = clips;
    this.heard = new Set(heard);
    /** Rejects if the browser cannot play a clip. */
    this.failure = new Promise((_, reject) => {
      clips.forEach((clip, i) => {
        clip.onerror = () => reject(new Halt("unplayable", clip.error.message));
        clip.onended = () => {
          this.heard.add(i);
          this.play(...this.#queue);
        };
      });
    });
  }

  get unheard() {
    return this.clips.length - this.heard.size;
  }

  /** Plays these in turn, each from its start. With none, it stops. */
  play(first, ...rest) {
    this.clips[this.playing]?.pause();
    const clip = this.clips[first];
    this.playing = clip ? first : null;
    this.#queue = rest;
    if (clip) {
      clip.currentTime = 0;
      // Safari may want a tap for each clip.
      clip.play().catch(failure => failure.name === "NotAllowedError" && this.play());
    }
    this.dispatchEvent(new Event("change"));
  }

  playAll() {
    this.play(...this.clips.keys());
  }

  /** Keeps an element's classes in line with a clip's state. */
  mark(element, i) {
    const update = () => {
      element.classList.toggle("playing", this.playing === i);
      element.classList.toggle("unheard", i < this.clips.length && !this.heard.has(i));
    };
    this.addEventListener("change", update);
    update();
    return element;
  }
}
