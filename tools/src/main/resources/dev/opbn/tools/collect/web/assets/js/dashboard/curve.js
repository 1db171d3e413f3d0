// The held-out score against the number of answers.

const HEIGHT = 250;
const MARGIN = { top: 10, right: 22, bottom: 42, left: 44 };

export function drawCurve(container, fits, format) {
  container.replaceChildren();
  if (fits.length === 0) return;
  const width = container.clientWidth;
  const low = fit => fit.low ?? fit.score;
  const high = fit => fit.high ?? fit.score;
  const x = d3.scaleLinear([0, fits.at(-1).answers], [MARGIN.left, width - MARGIN.right]).nice();
  const y = d3.scaleLinear([d3.min(fits, low), d3.max(fits, high)], [HEIGHT - MARGIN.bottom, MARGIN.top]).nice(5);
  const svg = d3.select(container).append("svg").attr("viewBox", [0, 0, width, HEIGHT]);
  svg.attr("role", "img").attr("aria-labelledby", "measure latest");

  const across = width - MARGIN.left - MARGIN.right;
  const scores = d3.axisLeft(y).ticks(5).tickFormat(format).tickSize(-across).tickPadding(6);
  svg.append("g").attr("transform", `translate(${MARGIN.left},0)`).call(scores);
  svg.append("g").attr("transform", `translate(0,${HEIGHT - MARGIN.bottom})`).call(d3.axisBottom(x).ticks(Math.min(width / 110, fits.at(-1).answers), ",d"));
  svg.append("text").attr("x", MARGIN.left + across / 2).attr("y", HEIGHT - 4).attr("text-anchor", "middle").text("Answers trained on");

  const at = fit => x(fit.answers);
  svg.append("path").attr("class", "interval").attr("d", d3.area(at, fit => y(low(fit)), fit => y(high(fit)))(fits));
  svg.append("path").attr("class", "line").attr("d", d3.line(at, fit => y(fit.score))(fits));
  svg.selectAll("circle").data(fits).join("circle").attr("cx", at).attr("cy", fit => y(fit.score)).attr("r", 3)
    .append("title").text(fit => `${format(fit.score)} from ${fit.answers} answers`);
}
