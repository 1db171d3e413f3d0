import { content } from "content";
import { chart, line } from "parts/chart";
import { byId, el } from "parts/dom";
import { short } from "parts/words";

const TERMS = [
  { key: "elbo", name: "ELBO", meaning: "The weighted sum that training raises" },
  { key: "judgments", name: "Answers", meaning: "The log likelihood of an answer" },
  { key: "reconstruction", name: "Reconstruction", meaning: "The log density of an item" },
  { key: "latentKl", name: "Latent KL", meaning: "How far an item's posterior is from the prior" },
  { key: "maskKl", name: "Mask KL", meaning: "How far masks and reliabilities are from their priors" },
];

const { curve, overview } = content;

export function showTraining() {
  const { draws, rHat } = overview;
  byId("training-intro").append(draws > 0
    ? `The model holds ${draws} draws from the posterior. R-hat is ${rHat.toFixed(2)}, where 1 means that the sampler's runs agree.`
    : "The objective of the final fit, and its terms before weighting, by step.");
  // A sampled model's curve is only of the search for a starting point.
  const inObjective = TERMS.filter(({ key }) => draws === 0 && curve.length > 1 && curve.some((point) => point[key]));
  byId("curves").prepend(...inObjective.map(figure));
  byId("settings").append(...Object.entries(overview.settings).map(([name, value]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, value || "–"))));
}

function figure({ key, name, meaning }) {
  const points = curve.filter((point) => point[key] != null);
  // The first steps are often so far off that they would flatten the rest, so the line runs in from outside.
  const settled = points.slice(Math.floor(points.length / 25));
  const host = el("div");
  const axes = {
    description: `${name} by step`,
    x: { domain: [0, points.at(-1).step], title: "Step" },
    y: { domain: d3.extent(settled, (point) => point[key]) },
  };
  chart(host, axes, (svg, x, y) => {
    const plotArea = `view-box inset(${y.range()[1] - 1}px 0 calc(100% - ${y.range()[0] + 1}px))`;
    line(svg, "curve", points.map((point) => [x(point.step), y(point[key])])).style("clip-path", plotArea);
  });
  return el("figure.card", {},
    el("h3", {}, name, el("span.note", {}, ` ends at ${short(points.at(-1)[key])}`)),
    el("p.note", {}, `${meaning}.`),
    host);
}
