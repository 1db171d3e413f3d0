import { content } from "content";
import { chart, line } from "parts/chart";
import { byId, columnHeader, el, rowHeader, table } from "parts/dom";
import { counted, decimal, whole } from "parts/words";
import { VERDICTS, verdictOf } from "sections/people";

const annotators = d3.sort(content.annotators, (annotator) => annotator.reliability).map((annotator) => ({
  ...annotator,
  low: annotator.reliability - 1.96 * annotator.sd,
  high: annotator.reliability + 1.96 * annotator.sd,
}));

export function showAnnotators() {
  // The section on people knows more, and holds these figures too.
  if (annotators.length === 0 || content.people) return byId("annotators").remove();
  const flagged = annotators.filter((annotator) => annotator.unreliable).length;
  byId("annotator-intro").append(
    "A reliability of 1 is typical, 0 is answering at random, and below 0 is answering backwards. ",
    ...verdict(flagged),
    " Give the report the answers to see more of each person.",
  );
  plot();
  byId("annotator-table").append(table(
    ["Annotator", "Reliability", "95% interval", "Answers"].map((name) => columnHeader(name)),
    annotators.map(({ name, reliability, low, high, answers, verdict }) => [
      rowHeader(name),
      el("td", {},
        verdict !== "TYPICAL" && verdictOf({ verdict }),
        " ",
        decimal(reliability)),
      el("td", {}, `${decimal(low)} to ${decimal(high)}`),
      el("td", {}, whole(answers)),
    ]),
  ));
}

const verdict = (flagged) => [
  `Of ${counted(annotators.length, "annotator")}, `,
  el("strong", {}, `${flagged === 0 ? "none" : whole(flagged)} should be excluded`),
  ", as careless or as answering backwards.",
];

function plot() {
  const reach = [Math.min(0, d3.min(annotators, ({ low }) => low)), Math.max(1, d3.max(annotators, ({ high }) => high))];
  const axes = {
    description: "Each annotator's reliability, from the lowest to the highest",
    height: 310,
    x: { domain: [-1, annotators.length], ticks: 0, title: "Annotators, from the least reliable" },
    y: { domain: reach },
  };
  chart(byId("reliabilities"), axes, (svg, x, y) => {
    const radius = Math.max(1.5, Math.min(4, (x(1) - x(0)) / 2));
    line(svg, "guide", x.range().map((end) => [end, y(0.5)]));
    annotators.forEach(({ name, reliability, low, high, verdict }, rank) => {
      const mark = svg.append("g").attr("class", VERDICTS[verdict].look);
      const symbol = d3.symbol(VERDICTS[verdict].symbol, Math.PI * radius ** 2);
      mark.append("title").text(`${name}: ${decimal(reliability)}`);
      line(mark, "whisker", [[x(rank), y(low)], [x(rank), y(high)]]).attr("stroke-width", radius / 1.5);
      mark.append("path").attr("class", "dot").attr("d", symbol).attr("transform", `translate(${x(rank)},${y(reliability)})`);
    });
  });
}
