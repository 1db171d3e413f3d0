// Every element of the report and of the study's pages is made here, and strings only ever become text nodes, so no id can turn into markup.

export const byId = (id) => document.getElementById(id);

/**
 * An element from "tag.class.class", its properties, and its children, of which null and false are skipped.
 * A property with a hyphen is set as an attribute.
 */
export function el(name, { style, ...properties } = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  Object.entries(properties).forEach(([key, value]) => (key.includes("-") ? element.setAttribute(key, value) : (element[key] = value)));
  element.classList.add(...classes);
  Object.assign(element.style, style);
  element.append(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return element;
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A table from the cells of its header and of its rows. */
export const table = (header, rows) =>
  el("table", {}, el("thead", {}, el("tr", {}, header)), el("tbody", {}, rows.map((cells) => el("tr", {}, cells))));

export const rowHeader = (text) => el("th", { scope: "row" }, text);

export const columnHeader = (...children) => el("th", { scope: "col" }, children);

/** A table of rows that each have a `name`. A column is {name, value, format}, and is left out if no row has a value. */
export function tableOf(rows, title, columns) {
  const filled = columns.filter(({ value }) => rows.some((row) => value(row) != null));
  const cell = (row) => ({ value, format = (text) => text ?? "–" }) => el("td", {}, format(value(row)));
  return table(
    [title, ...filled.map(({ name }) => name)].map((name) => columnHeader(name)),
    rows.map((row) => [rowHeader(row.name), filled.map(cell(row))]),
  );
}

/** A strip that shows a colour scale over 0 to 1. */
export const ramp = (colour) =>
  el("span.ramp", { style: { background: `linear-gradient(to right, ${d3.quantize(colour, 9)})` } });
