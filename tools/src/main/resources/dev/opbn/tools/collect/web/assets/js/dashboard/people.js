// The table of people. It is used to pay them, so a refresh leaves alone whatever has not changed, and all of it while
// something in it is selected.

import { byId, el } from "../dom.js";

const MOST_ROWS = 1000;
const STATES = { finished: "Finished", answering: "Answering", left: "Left" };
const START = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/** A mark points at a figure, and is no verdict. These need this many answers. */
const FEWEST_FOR_MARK = 10;
const HURRIED_MILLISECONDS = 700;
const ONE_SIDED = 0.9;

export const seconds = milliseconds => (milliseconds === null ? "–" : `${(milliseconds / 1000).toFixed(1)} s`);

const hasEnough = person => person.answered - person.catches >= FEWEST_FOR_MARK;
const linkOf = person => Object.entries(person.link).map(([name, value]) => `${name}=${value}`).join(", ");

/** Each has the value that it is sorted by, its text if that is another, and when it is marked. */
const COLUMNS = [
  { name: "Participant", value: person => person.id },
  { name: "State", value: person => STATES[person.state] },
  { name: "Answered", value: person => person.answered, text: person => `${person.answered} of ${person.planned}` },
  {
    name: "Catch trials passed",
    value: person => person.catchesPassed / person.catches,
    text: person => (person.catches === 0 ? "–" : `${person.catchesPassed} of ${person.catches}`),
    marked: person => person.catchesPassed < person.catches,
  },
  {
    name: "Median response",
    value: person => person.medianMilliseconds,
    text: person => seconds(person.medianMilliseconds),
    marked: person => hasEnough(person) && (person.medianMilliseconds ?? Infinity) < HURRIED_MILLISECONDS,
  },
  {
    name: "Same button",
    value: person => person.sameAnswerShare,
    text: person => (person.sameAnswerShare === null ? "–" : `${Math.round(100 * person.sameAnswerShare)}%`),
    marked: person => hasEnough(person) && person.sameAnswerShare >= ONE_SIDED,
  },
  { name: "Verdict", value: person => person.verdict, marked: person => person.excluded, title: person => person.reason },
  { name: "Time taken", value: person => person.seconds, text: person => `${(person.seconds / 60).toFixed(1)} min` },
  { name: "Started", value: person => person.started, text: person => START.format(new Date(person.started)) },
  { name: "Link", value: linkOf, title: linkOf },
];

const body = byId("people");
const rows = new Map();
let everyone = [];
let order = { column: COLUMNS.find(({ name }) => name === "Started"), descending: true };

const headers = COLUMNS.map(column => {
  const onclick = () => {
    order = { column, descending: order.column === column && !order.descending };
    draw();
  };
  return el("th", { scope: "col" }, el("button", { type: "button", onclick }, column.name));
});
byId("people-columns").append(...headers);

function rowOf(person) {
  if (!rows.has(person.id)) rows.set(person.id, el("tr", {}, COLUMNS.map((_, i) => (i === 0 ? el("th", { scope: "row" }) : el("td")))));
  const row = rows.get(person.id);
  COLUMNS.forEach(({ value, text = value, marked, title }, i) => {
    const cell = row.children[i];
    const shown = text(person) ?? "–";
    if (cell.textContent !== shown) cell.textContent = shown;
    cell.classList.toggle("failing", Boolean(marked?.(person)));
    cell.title = title?.(person) ?? "";
  });
  return row;
}

function draw() {
  const { column, descending } = order;
  headers.forEach((header, i) => header.setAttribute("aria-sort", COLUMNS[i] !== column ? "none" : descending ? "descending" : "ascending"));
  const compare = descending ? d3.descending : d3.ascending;
  const shown = d3.sort(everyone, (a, b) => compare(column.value(a), column.value(b))).slice(0, MOST_ROWS).map(rowOf);
  if (shown.some((row, i) => row !== body.children[i])) body.replaceChildren(...shown);
}

export function showPeople(people) {
  everyone = people;
  const selection = getSelection();
  if (!selection.isCollapsed && selection.containsNode(body, true)) return;
  byId("people-note").textContent = people.length === 0 ? "Nobody has started yet."
    : "Practice is not counted. Marked are a missed catch trial, haste, one button throughout, and a verdict that advises leaving someone out." +
      (people.length > MOST_ROWS ? ` The table shows ${MOST_ROWS} people, and the download has everyone.` : "");
  draw();
}
