import { el } from "../../dom.js";
import { say } from "../words.js";
import { boardOf } from "./board.js";

const LONGEST_NAME = 40;
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** An open sort's piles come with their first item and go with their last. A closed sort's are the researcher's. */
export function sort(context) {
  const isOpen = context.trial.piles.length === 0;
  const area = el("div.piles");
  const board = boardOf(context, { drop, over, takeBack, press, answer });
  const fresh = tileOf({ options: [] }, el("strong", {}, say("new_pile")));
  let piles = (context.saved ?? context.trial.piles.map(name => ({ name, options: [] }))).map(pileOf);

  function tileOf(pile, heading) {
    pile.key = el("kbd", { "aria-hidden": true }, 0);
    pile.button = el("button.put", { type: "button" }, say("put_here"));
    pile.tokens = el("div.tokens");
    pile.tile = el("div.pile", { role: "group" }, el("header", {}, pile.key, heading), pile.tokens, pile.button);
    pile.tile.onclick = event => event.target.closest(".token, input") || putHeld(pile, event.detail === 0);
    return pile;
  }

  function pileOf({ name, options }) {
    const pile = { name, options };
    const oninput = ({ target }) => {
      pile.name = target.value;
      context.changed();
    };
    const input = () => el("input", { type: "text", dir: "auto", value: name, maxLength: LONGEST_NAME, placeholder: say("pile_name"), "aria-label": say("pile_name"), oninput });
    return tileOf(pile, isOpen ? input() : el("strong", { dir: "auto" }, name));
  }

  function takeBack(option) {
    piles.forEach(pile => (pile.options = pile.options.filter(other => other !== option)));
  }

  function put(option, pile) {
    takeBack(option);
    if (pile === fresh) piles.push(pileOf({ name: "", options: [option] }));
    else pile.options.push(option);
    context.changed();
    board.tokens[option].scrollIntoView({ block: "nearest" });
  }

  function putHeld(pile, byKeyboard) {
    const option = board.held;
    if (option === null) return;
    put(option, pile);
    if (byKeyboard) board.onward(option);
    else board.hold(null);
  }

  function targets() {
    return isOpen ? [...piles, fresh] : piles;
  }

  /** In an open sort, a drop between the piles starts a new one. */
  function targetAt(element) {
    return piles.find(({ tile }) => tile.contains(element)) ?? (isOpen && area.contains(element) ? fresh : null);
  }

  function over(element) {
    targets().forEach(pile => pile.tile.classList.toggle("target", pile === targetAt(element)));
  }

  function drop(option, element) {
    if (targetAt(element)) put(option, targetAt(element));
  }

  function press(option, { key }) {
    const shown = [board.tray, area].flatMap(part => [...part.querySelectorAll(".token")]);
    const isMirrored = document.dir === "rtl" && (key === "ArrowLeft" || key === "ArrowRight");
    if (key in STEPS) shown[shown.indexOf(board.tokens[option]) + STEPS[key] * (isMirrored ? -1 : 1)]?.focus();
    if (key === "Enter") targets()[0].button.focus();
    return key in STEPS || key === "Enter";
  }

  function answer() {
    return { piles: piles.map(({ options }) => options), ...(isOpen && { names: piles.map(({ name }) => name) }) };
  }

  /** Moves only what must move, since a move takes the focus away. */
  function refresh() {
    piles.filter(({ options }) => isOpen && options.length === 0).forEach(({ tile }) => tile.remove());
    piles = piles.filter(({ options }) => !isOpen || options.length > 0);
    if (isOpen && !area.contains(fresh.tile)) area.append(fresh.tile);
    piles.forEach((pile, i) => {
      const label = pile.name || say("pile", { number: i + 1 });
      pile.key.textContent = i + 1;
      pile.tile.setAttribute("aria-label", label);
      pile.button.setAttribute("aria-label", `${say("put_here")}: ${label}`);
      if (!area.contains(pile.tile)) area.insertBefore(pile.tile, isOpen ? fresh.tile : null);
      pile.tokens.append(...pile.options.map(option => board.tokens[option]).filter(token => !pile.tokens.contains(token)));
    });
    return board.refresh(option => piles.some(({ options }) => options.includes(option)));
  }

  fresh.tile.classList.add("fresh");
  fresh.tile.setAttribute("aria-label", say("new_pile"));
  // Tab passes over the tokens on its way to a pile's button, and must leave the one in hand where it is.
  area.addEventListener("keydown", event => {
    const buttons = targets().map(({ button }) => button);
    const following = buttons[buttons.indexOf(event.target) + (event.shiftKey ? -1 : 1)];
    if (event.key !== "Tab" || !buttons.includes(event.target) || !following) return;
    event.preventDefault();
    following.focus();
  });
  return {
    stage: [board.tray, board.loupe, area],
    next: board.next,
    keys: {},
    numbers: () => Object.fromEntries(targets().map((pile, i) => [pile === fresh ? 0 : i + 1, () => putHeld(pile, true)])),
    refresh,
    state: () => piles.map(({ name, options }) => ({ name, options })),
  };
}
