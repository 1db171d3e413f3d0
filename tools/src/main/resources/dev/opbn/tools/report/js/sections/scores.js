// The tables of each question's scores, beside their baselines.
import { content } from "content";
import { measuresOf } from "measures";
import { offerChoice } from "parts/choice";
import { byId, columnHeader, el, rowHeader, table } from "parts/dom";
import { capitalised, decimal, sentences, whole } from "parts/words";
import { rawName } from "sections/summary";

const VALIDATION_CAVEAT = content.overview.draws > 0 ? "" : " Where training chose settings by these answers, the score flatters a little.";

export const KINDS = {
  TEST: { name: "Test rows", note: "Your own test rows, which had no part in training." },
  JUDGMENTS: { name: "Held-out answers", note: `Answers predicted as if training had left them out, about items that it saw.${VALIDATION_CAVEAT}` },
  ITEMS: { name: "Held-out items", note: `Answers that name an item which a validation fit never saw, mostly beside items that it did see.${VALIDATION_CAVEAT}` },
  NEW_ITEMS: { name: "New items", note: "The answers given to this report. Each names an id that training never saw." },
  GIVEN: { name: "Given answers", note: "The answers given to this report. If the model trained on them, the score flatters." },
};

export function showScores() {
  const { scorings } = content.overview;
  if (scorings.length === 0) return byId("scores").remove();
  offerChoice(byId("scoring"), "Scored on", scorings.map(({ kind }) => KINDS[kind].name), (index) => {
    const { kind, model } = scorings[index];
    const measures = measuresOf(model.overall, ...model.questions);
    byId("score-table").replaceChildren(...measures.map((measure) =>
      el("div.scroll", { tabIndex: 0, role: "region", ariaLabel: measure.name }, scoreTable(measure, rowsOf(measure, scorings[index])))));
    byId("score-note").textContent = sentences(
      KINDS[kind].note,
      "Intervals are 95%.",
      ...measures.map(({ note }) => note),
      model.questions.some(({ noiseCeiling }) => noiseCeiling != null) &&
        "The noise ceiling is the best that one space for everyone could do, as the repeated trials show it.",
      model.questions.some(({ agreement }) => agreement != null) && "Agreement is how often two answers to one trial match.",
    );
  });
}

function rowsOf(measure, { model, rawFeatures }) {
  const row = (name, score, raw) => ({
    name,
    model: measure.of(score),
    raw: raw && measure.of(raw).value,
    chance: measure.chance(score),
    answers: score.answers,
    ...measure.extras(score),
  });
  const rows = model.questions.map((score) =>
    row(score.question, score, rawFeatures?.questions.find(({ question }) => question === score.question)));
  const all = rows.length > 1 ? [row("All", model.overall, rawFeatures?.overall)] : [];
  return [...rows, ...all].filter(({ model }) => model.value != null);
}

function scoreTable({ name, format, tick }, rows) {
  const has = (key) => rows.some((row) => row[key] != null);
  const baselines = [
    { key: "ceiling", name: "Noise ceiling" },
    { key: "raw", name: capitalised(rawName) },
    { key: "people", name: "Agreement" },
    { key: "chance", name: "Guessing" },
  ].filter(({ key }) => has(key));
  const lowest = d3.min(rows.flatMap((row) => [row.model.low, row.model.value, ...baselines.map(({ key }) => row[key])]));
  const scale = d3.scaleLinear([lowest, 1], [0, 100]).nice(5);
  const at = (value) => ({ left: `${scale(value)}%` });

  const plot = (row) => {
    const { value, low, high } = row.model;
    return el("div.track", {},
      baselines.map(({ key }) => row[key] != null && el(`span.marker.${key}`, { style: at(row[key]) })),
      low != null && el("span.whisker", { style: { ...at(low), width: `${scale(high) - scale(low)}%` } }),
      el("span.marker.model", { style: at(value) }));
  };
  const axis = el("div.track", {}, scale.ticks(5).map((value) => el("span", { style: at(value) }, tick(value))));

  return table(
    [
      columnHeader("Question"),
      el("th.plot", { ariaHidden: "true" }, axis),
      [{ key: "model", name: capitalised(name) }, ...baselines].map(({ key, name }) => columnHeader(el(`span.marker.${key}`), name)),
      has("logLoss") && columnHeader("Log loss"),
      columnHeader("Answers"),
    ],
    rows.map((row) => [
      rowHeader(row.name),
      el("td.plot", { ariaHidden: "true" }, plot(row)),
      el("td", {},
        el("strong", {}, format(row.model.value)),
        row.model.low != null && el("span.interval", {}, `${format(row.model.low)} to ${format(row.model.high)}`)),
      baselines.map(({ key }) => el("td", {}, format(row[key]))),
      has("logLoss") && el("td", {}, decimal(row.logLoss)),
      el("td", {}, whole(row.answers)),
    ]),
  );
}
