import { el } from "../../dom.js";
import { say } from "../words.js";
import { boardOf } from "./board.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 0.05;
const SMALL_STEP = 0.01;

const onTable = share => Math.round(1000 * Math.min(1, Math.max(0, share))) / 1000;

/** Positions are those of the tokens' middles on a square, which lies within the table so that no token hangs over. */
export function arrangement(context) {
  const positions = context.saved ?? context.items.map(() => null);
  const square = el("div.square");
  const table = el("div.table", { role: "group", "aria-label": say("table"), dir: "ltr" }, square);
  const board = boardOf(context, { drop, press, takeBack: option => (positions[option] = null), answer: () => ({ positions }) });

  function put(option, x, y) {
    positions[option] = [onTable(x), onTable(y)];
    context.changed();
  }

  function drop(option, element, x, y) {
    const box = square.getBoundingClientRect();
    // A token from the table that is dragged over its edge stays at the edge.
    if (table.contains(element) || positions[option]) put(option, (x - box.left) / box.width, (y - box.top) / box.height);
  }

  function press(option, { key, shiftKey }) {
    if (key !== "Enter" && !(key in DIRECTIONS)) return false;
    const [x, y] = positions[option] ?? [0.5, 0.5];
    const [right, down] = (DIRECTIONS[key] ?? [0, 0]).map(sign => sign * (shiftKey ? SMALL_STEP : STEP));
    const isDone = key === "Enter" && positions[option] !== null;
    put(option, x + right, y + down);
    if (isDone) board.onward(option);
    else board.tokens[option].focus();
    return true;
  }

  function refresh() {
    board.tokens.forEach((token, option) => {
      const [x, y] = positions[option]?.map(share => 100 * share) ?? [];
      const isPlaced = x !== undefined;
      Object.assign(token.style, { left: isPlaced ? `${x}%` : "", top: isPlaced ? `${y}%` : "" });
      token.setAttribute("aria-description", isPlaced ? say("position", { x: Math.round(x), y: Math.round(y) }) : "");
      if (isPlaced && !square.contains(token)) square.append(token);
    });
    const isOneSpot = new Set(positions.map(String)).size === 1;
    return board.refresh(option => positions[option] !== null, isOneSpot && say("spread_out"));
  }

  table.onclick = ({ target, clientX, clientY }) => {
    if (board.held === null || target.closest(".token")) return;
    drop(board.held, table, clientX, clientY);
    board.hold(null);
  };
  return {
    stage: [board.tray, board.loupe, el("div.room", {}, table)],
    next: board.next,
    keys: {},
    numbers: () => ({}),
    refresh,
    state: () => positions,
  };
}
