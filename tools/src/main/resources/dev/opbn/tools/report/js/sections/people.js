// What `opbn people` finds in the given answers.
import { content } from "content";
import { chart, line } from "parts/chart";
import { byId, el, tableOf } from "parts/dom";
import { counted, decimal, listed, percent, roughDecimal, sentences, short, whole } from "parts/words";

// From the gravest. A symbol each, so that the plot does not rest on colour.
export const VERDICTS = {
  BACKWARDS: { words: "answers backwards", look: "unreliable", symbol: d3.symbolCross },
  CARELESS: { words: "careless", look: "unreliable", symbol: d3.symbolSquare },
  SEES_DIFFERENTLY: { words: "sees differently", look: "different", symbol: d3.symbolTriangle },
  UNCLEAR: { words: "unclear", look: "different", symbol: d3.symbolDiamond },
  TYPICAL: { words: "typical", look: "typical", symbol: d3.symbolCircle },
};

const gravity = ({ verdict }) => Object.keys(VERDICTS).indexOf(verdict);
export const verdictOf = ({ verdict }) => el(`span.verdict.${VERDICTS[verdict].look}`, {}, VERDICTS[verdict].words);

export function showPeople() {
  if (!content.people) return byId("people").remove();
  const people = d3.sort(content.people.people, gravity, ({ agreement }) => agreement);
  const unusual = people.filter(({ verdict }) => verdict !== "TYPICAL");

  byId("people-intro").append(sentences(aboutVerdicts(people), aboutClusters(content.people), ...content.people.notes));
  plot(people.filter(({ agreement, consistency }) => agreement != null && consistency != null));
  byId("verdicts").append(...unusual.map((person) =>
    el("li", {}, el("strong", {}, person.name), " ", verdictOf(person), el("p.note", {}, person.reason))));
  if (unusual.length === 0) byId("people-findings").remove();

  const reliabilities = new Map(content.annotators.map(({ name, reliability }) => [name, reliability]));
  byId("people-table").append(tableOf(people, "Person", [
    { name: "Verdict", value: verdictOf },
    { name: "Answers", value: (person) => person.answers, format: whole },
    { name: "With others", value: (person) => person.agreement, format: percent },
    { name: "With self", value: (person) => person.consistency, format: percent },
    { name: "On repeats", value: (person) => person.repeatAgreement, format: percent },
    { name: "Catch trials", value: ({ catchTrials, catchPassed }) => (catchTrials > 0 ? `${catchPassed} of ${catchTrials}` : null) },
    { name: "Median time", value: (person) => person.medianTime, format: short },
    { name: "Chose left", value: (person) => person.leftShare, format: percent },
    { name: "Cluster", value: (person) => person.cluster || null },
    { name: "Weight in the model", value: (person) => reliabilities.get(person.name), format: decimal },
  ]));
}

function aboutVerdicts(people) {
  const count = (...verdicts) => people.filter(({ verdict }) => verdicts.includes(verdict)).length;
  const [excluded, different] = [count("CARELESS", "BACKWARDS"), count("SEES_DIFFERENTLY")];
  return sentences(
    `Of ${whole(people.length)} people, ${excluded === 0 ? "nobody needs to be excluded" : `${whole(excluded)} should be excluded`}.`,
    different > 0 && `${whole(different)} ${different === 1 ? "sees" : "see"} differently, which is no reason to exclude anyone.`,
  );
}

function aboutClusters({ clusters, stability }) {
  if (clusters.length === 0) return "No stable clusters of people were found.";
  return `They fall into ${counted(clusters.length, "stable cluster")}, of ${listed(clusters.map(({ length }) => whole(length)))}. ` +
    `Halves of their answers agree on these with an adjusted Rand index of ${roughDecimal(stability)}.`;
}

function plot(people) {
  if (people.length === 0) return byId("people-plot").remove();
  const least = Math.min(0.5, ...people.flatMap(({ agreement, consistency }) => [agreement, consistency]));
  const axes = {
    description: "Each person's agreement with themselves, against their agreement with the others",
    height: 300,
    x: { domain: [least - 0.02, 1], format: "%", title: "With others" },
    y: { domain: [least, 1], format: "%", title: "With self" },
  };
  chart(byId("people-plot").appendChild(el("div")), axes, (svg, x, y) => {
    line(svg, "guide", [[x(least), y(least)], [x(1), y(1)]]);
    for (const { name, verdict, agreement, consistency } of people.toReversed()) {
      const { words, look, symbol } = VERDICTS[verdict];
      svg.append("g").attr("class", look).append("path").attr("class", "dot").attr("d", d3.symbol(symbol, 44))
        .attr("transform", `translate(${x(agreement)},${y(consistency)})`).append("title").text(`${name}: ${words}`);
    }
  });
}
