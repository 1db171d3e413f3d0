// A colouring gives each item a colour and a symbol, says which items are shown, and has a legend.
import { content } from "content";
import { el, ramp } from "parts/dom";

const { classes: PALETTE, unknown: UNKNOWN, scales } = content.colours;
const SYMBOLS = d3.symbolsFill.map((type) => d3.symbol(type, 32)());
const PATHS = SYMBOLS.map((symbol) => new Path2D(symbol));
// Eight colours and seven symbols turn together, so that neighbouring classes differ in both.
const MOST_CLASSES = PALETTE.length * SYMBOLS.length;

export const plain = { colour: () => "#a3bfd6", symbol: () => PATHS[0], isShown: () => true, frames: false, legend: [] };

/** A scale for a column of many numbers, and classes for any other. `onChange` is called when the legend is used. */
export function byLabel({ name, values }, onChange) {
  if (!scales.includes(name)) return byClass(values, onChange);
  // Only the user knows whether a number is a year, a code or a price, so it is shown as it was written.
  const asWritten = (number) => values.find((value) => value !== "" && Number(value) === number);
  return byNumber(values.map((value) => (value === "" ? null : Number(value))), asWritten);
}

export function byNumber(values, format) {
  const [least, most] = d3.extent(values);
  const scale = d3.scaleSequential([least, most], d3.interpolateViridis);
  const colours = values.map((value) => (value == null ? UNKNOWN : scale(value)));
  const legend = [format(least), ramp(d3.interpolateViridis), format(most)];
  return { ...plain, colour: (item) => colours[item], frames: true, legend };
}

function byClass(values, onChange) {
  const counts = d3.rollup(values.filter((value) => value !== ""), (same) => same.length, (value) => value);
  const commonest = d3.sort(counts.keys(), (name) => -counts.get(name)).slice(0, MOST_CLASSES);
  const names = commonest.sort(new Intl.Collator("en", { numeric: true }).compare);
  const classes = values.map((value) => names.indexOf(value));
  const colourOf = (index) => (index < 0 ? UNKNOWN : PALETTE[index % PALETTE.length]);
  const symbolOf = (index) => Math.max(0, index) % SYMBOLS.length;
  let alone = null;

  function entry(name, index) {
    const swatch = d3.create("svg").attr("viewBox", "-7 -7 14 14");
    swatch.append("path").attr("d", SYMBOLS[symbolOf(index)]).attr("fill", colourOf(index));
    const onclick = ({ currentTarget }) => {
      alone = alone === index ? null : index;
      legend.forEach((button) => (button.ariaPressed = String(button === currentTarget && alone !== null)));
      onChange();
    };
    return el("button", { ariaPressed: "false", title: `Show only ${name}`, onclick }, swatch.node(), name);
  }

  const legend = names.map(entry);
  if (classes.includes(-1)) legend.push(entry("others", -1));
  return {
    colour: (item) => colourOf(classes[item]),
    symbol: (item) => PATHS[symbolOf(classes[item])],
    isShown: (item) => alone === null || classes[item] === alone,
    frames: true,
    legend,
  };
}
