// The table of accuracy for each question, beside its baselines.
import { content } from "content";
import { offerChoice } from "parts/choice";
import { byId, columnHeader, el, rowHeader, table } from "parts/dom";
import { decimal, percent, roughPercent, whole } from "parts/words";
import { rawName } from "sections/summary";

const VALIDATION_CAVEAT = "Where training chose settings by these answers, the score flatters a little.";

export const KINDS = {
  TEST: { name: "Test rows", note: "Your own test rows, which had no part in training." },
  JUDGMENTS: { name: "Held-out answers", note: `Answers kept from a validation fit, about items that it saw. ${VALIDATION_CAVEAT}` },
  ITEMS: { name: "Held-out items", note: `Answers about items that a validation fit never saw. ${VALIDATION_CAVEAT}` },
  NEW_ITEMS: { name: "New items", note: "The answers given to this report. Each names an id that training never saw." },
  GIVEN: { name: "Given answers", note: "The answers given to this report. If the model trained on them, the score flatters." },
};

export function showScores() {
  const { scorings } = content.overview;
  if (scorings.length === 0) return byId("scores").remove();
  offerChoice(byId("scoring"), "Scored on", scorings.map(({ kind }) => KINDS[kind].name), (index) => {
    const rows = rowsOf(scorings[index]);
    const agreement = rows.some((row) => row.people != null) ? " Agreement is how often two answers to one triplet match." : "";
    byId("score-table").replaceChildren(scoreTable(rows));
    byId("score-note").textContent = `${KINDS[scorings[index].kind].note} Intervals are 95%.${agreement}`;
  });
}

function rowsOf({ model, rawFeatures }) {
  const row = (name, score, raw) => ({ ...score, name, raw: raw?.accuracy.value, people: score.agreement });
  const rows = model.questions.map((score) =>
    row(score.question, score, rawFeatures?.questions.find(({ question }) => question === score.question)));
  return rows.length > 1 ? [...rows, row("All", model.overall, rawFeatures?.overall)] : rows;
}

function scoreTable(rows) {
  const baselines = [
    { key: "raw", name: rawName.replace("raw", "Raw") },
    { key: "people", name: "Agreement" },
    { key: "chance", name: "Guessing" },
  ].filter(({ key }) => rows.some((row) => row[key] != null));
  const lowest = d3.min(rows.flatMap((row) => [row.accuracy.low, ...baselines.map(({ key }) => row[key])]));
  const scale = d3.scaleLinear([lowest, 1], [0, 100]).nice(5);
  const at = (value) => ({ left: `${scale(value)}%` });

  const plot = (row) => {
    const { value, low, high } = row.accuracy;
    return el("div.track", {},
      baselines.map(({ key }) => row[key] != null && el(`span.marker.${key}`, { style: at(row[key]) })),
      el("span.whisker", { style: { ...at(low), width: `${scale(high) - scale(low)}%` } }),
      el("span.marker.model", { style: at(value) }));
  };
  const axis = el("div.track", {}, scale.ticks(5).map((tick) => el("span", { style: at(tick) }, roughPercent(tick))));

  return table(
    [
      columnHeader("Question"),
      el("th.plot", { ariaHidden: "true" }, axis),
      [{ key: "model", name: "Model" }, ...baselines].map(({ key, name }) => columnHeader(el(`span.marker.${key}`), name)),
      columnHeader("Log loss"),
      columnHeader("Answers"),
    ],
    rows.map((row) => [
      rowHeader(row.name),
      el("td.plot", { ariaHidden: "true" }, plot(row)),
      el("td", {},
        el("strong", {}, percent(row.accuracy.value)),
        el("span.interval", {}, `${percent(row.accuracy.low)} to ${percent(row.accuracy.high)}`)),
      baselines.map(({ key }) => el("td", {}, percent(row[key]))),
      el("td", {}, decimal(row.logLoss.value)),
      el("td", {}, whole(row.answers)),
    ]),
  );
}
