import { content } from "content";
import { chart, line } from "parts/chart";
import { byId } from "parts/dom";
import { counted, percent } from "parts/words";
import { KINDS } from "sections/scores";

export function showCalibration() {
  const scoring = content.overview.scorings.find(({ model }) => model.calibration.length > 0);
  if (!scoring) return byId("calibration").remove();
  const bins = scoring.model.calibration;
  byId("calibration-note").textContent =
    `${KINDS[scoring.kind].name}. Below the dashes, the model is too sure. The mean gap is ${percent(scoring.calibrationError)}.`;

  const least = Math.min(0.5, d3.min(bins, ({ predicted }) => predicted));
  const axes = {
    description: "How often the model is right, against how sure it is",
    x: { domain: [least, 1], format: "%", title: "How sure the model is" },
    y: { domain: [Math.min(least, d3.min(bins, ({ observed }) => observed)), 1], format: "%", title: "How often it is right" },
  };
  const radius = d3.scaleSqrt([0, d3.max(bins, ({ answers }) => answers)], [2, 7]);
  chart(byId("calibration-plot"), axes, (svg, x, y) => {
    line(svg, "guide", [[x(least), y(least)], [x(1), y(1)]]);
    line(svg, "curve", bins.map(({ predicted, observed }) => [x(predicted), y(observed)]));
    for (const { predicted, observed, answers } of bins) {
      svg.append("circle").attr("class", "dot").attr("cx", x(predicted)).attr("cy", y(observed)).attr("r", radius(answers))
        .append("title").text(`${counted(answers, "answer")}: ${percent(predicted)} sure, ${percent(observed)} right`);
    }
  });
}
