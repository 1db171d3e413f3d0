/** A press that moves less than this is a click. */
const SLACK = 6;

/**
 * Lets a mouse, pen or finger drag a copy of the token. `start` is called once it moves. `over` and `drop` are given the
 * element under the pointer, and `drop` also the copy's middle. A drag that is broken off drops nothing.
 */
export function makeDraggable(token, { start, over, drop }) {
  let wasDragged = false;

  token.addEventListener("pointerdown", down => {
    wasDragged = false;
    if (down.button !== 0 || !down.isPrimary) return;
    const box = token.getBoundingClientRect();
    const following = new AbortController();
    const on = (type, handle) => addEventListener(type, event => event.pointerId === down.pointerId && handle(event), { signal: following.signal });
    const shift = event => [event.clientX - down.clientX, event.clientY - down.clientY];
    const under = event => document.elementFromPoint(event.clientX, event.clientY) ?? document.body;
    let ghost;

    function finish() {
      following.abort();
      ghost?.remove();
      token.classList.remove("lifted");
      over(document.body);
    }

    on("pointermove", event => {
      const [right, below] = shift(event);
      if (!ghost && Math.hypot(right, below) < SLACK) return;
      if (!ghost) {
        wasDragged = true;
        start();
        ghost = token.closest(".trial").appendChild(token.cloneNode(true));
        ghost.classList.add("ghost");
        token.classList.add("lifted");
      }
      Object.assign(ghost.style, { left: `${box.left + right}px`, top: `${box.top + below}px`, width: `${box.width}px` });
      over(under(event));
    });
    on("pointerup", event => {
      const [right, below] = shift(event);
      finish();
      if (ghost) drop(under(event), box.left + box.width / 2 + right, box.top + box.height / 2 + below);
    });
    on("pointercancel", finish);
  });

  token.addEventListener("click", event => wasDragged && event.detail > 0 && event.stopImmediatePropagation());
}
