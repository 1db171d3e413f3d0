import { byId, el, pause } from "../dom.js";
import { prose } from "../prose.js";
import { drawCurve } from "./curve.js";
import { seconds, showPeople } from "./people.js";

const REFRESH = 4000;
const CORRELATED = { rating: "ratings", sort: "sorts", arrangement: "arrangements" };
const PATIENCE = 15000;

const address = route => `dashboard/${route}${location.search}`;
const count = d3.format(",");

function showWarnings(warnings) {
  const list = byId("warnings");
  if (list.textContent !== warnings.join("")) list.replaceChildren(...warnings.map(warning => el("li", {}, warning)));
  list.hidden = warnings.length === 0;
}

function showFigures({ people, answers, places }) {
  const inState = state => count(people.filter(person => person.state === state).length);
  const catches = d3.sum(people, person => person.catches);
  const figures = {
    Started: count(people.length),
    "Answering now": inState("answering"),
    Finished: inState("finished") + (places === null ? "" : ` of ${count(places)}`),
    Answers: count(answers),
    "Catch trials passed": catches === 0 ? "–" : d3.format(".0%")(d3.sum(people, person => person.catchesPassed) / catches),
    "Median response": seconds(d3.median(people, person => person.medianMilliseconds) ?? null),
  };
  byId("figures").replaceChildren(
    ...Object.entries(figures).map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))),
  );
}

function showFits({ kind, fits, hasReport }) {
  const measure = CORRELATED[kind];
  const format = d3.format(measure ? ".2f" : ".0%");
  const last = fits.at(-1);
  const interval = last?.low == null ? "" : ` (95% interval ${format(last.low)} to ${format(last.high)})`;
  byId("measure").textContent = measure ? `Rank correlation with held-out ${measure}` : "Held-out accuracy";
  byId("latest").textContent = last
    ? `${format(last.score)}${interval}, trained on ${count(last.answers)} answers and scored on ${count(last.tested)} others.`
    : "The curve starts once there are enough answers to fit a model and to score it.";
  byId("report").hidden = !hasReport;
  drawCurve(byId("curve"), fits, format);
}

function show(status) {
  byId("title").replaceChildren(prose(status.title, "span"));
  document.title = `Dashboard: ${byId("title").textContent}`;
  byId("design").textContent = status.design + (status.suggestions > 0 ? `, with ${count(status.suggestions)} trials ready` : "");
  showWarnings(status.warnings);
  showFigures(status);
  showFits(status);
  showPeople(status.people);
  byId("preview").href = `./?preview=${status.preview}`;
}

document.querySelectorAll("[data-route]").forEach(link => (link.href = address(link.dataset.route)));
for (;;) {
  const status = await fetch(address("status"), { signal: AbortSignal.timeout(PATIENCE) })
    .then(response => response.json()).catch(() => ({ error: "The server does not answer." }));
  if (status.error) showWarnings([`${status.error} What is shown here may be out of date.`]);
  else show(status);
  await pause(REFRESH);
}
