package dev.opbn.tools.cli.output;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.LearningCurve;
import dev.opbn.LearningCurve.Point;
import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.evaluation.Estimate;
import dev.opbn.tools.figures.LineChart;
import dev.opbn.tools.figures.Picture;
import dev.opbn.tools.figures.SideBySide;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A learning curve as text, as CSV and as a plot. */
public record CurveViews(LearningCurve curve, CurveMeasure measure) {
    /** A doubling that adds less than this, a point of accuracy or 0.01 of a correlation, is hardly worth its cost. */
    private static final double WORTHWHILE_GAIN = 0.01;

    public void print(PrintWriter out) {
        out.println("Do I have enough answers?");
        print(out, "answers", curve.byAnswers(), Point::answers);
        if (!Double.isNaN(curve.noiseCeiling())) {
            out.println("The noise ceiling, from the trials that were repeated, is "
                    + measure.text(curve.noiseCeiling()) + ".");
        }
        if (!Double.isNaN(curve.lastGain())) {
            out.println("The last doubling changed " + measure.label + " by " + measure.change(curve.lastGain()) + ". "
                    + advice());
        }
        out.println();
        out.println("How many dimensions?");
        print(out, "dimensions", curve.byDimensions(), Point::dimensions);
        out.println("Dimensions used, as train reports them: " + ScoreText.dimensions(curve.dimensionsNeeded()));
        if (curve.dimensionsNeeded().size() > 1) {
            out.println("For all questions together, " + measure.label + " is within the interval of the best with "
                    + counted(curve.enoughDimensions(), "dimension") + ".");
        }
    }

    private String advice() {
        Estimate last = curve.byAnswers().get(curve.byAnswers().size() - 1).accuracy();
        double uncertainty = (last.high() - last.low()) / 2;
        if (curve.lastGain() > Math.max(uncertainty, WORTHWHILE_GAIN)) {
            return "More answers are likely to help.";
        }
        return curve.lastGain() < WORTHWHILE_GAIN && uncertainty < 2 * WORTHWHILE_GAIN
                ? "More answers are likely to add little."
                : "The held-out answers are too few to tell whether more would help.";
    }

    private void print(PrintWriter out, String axis, List<Point> points, ToDoubleFunction<Point> position) {
        TextTable table = new TextTable(axis, "held-out " + measure.label + " (95%)");
        points.forEach(
                point -> table.row(Words.number((long) position.applyAsDouble(point)), measure.text(point.accuracy())));
        table.print(out);
    }

    public void write(CsvOutput csv) {
        csv.row("curve", "answers", "dimensions", measure.key(), "low", "high");
        curve.byAnswers().forEach(point -> write(csv, "answers", point));
        curve.byDimensions().forEach(point -> write(csv, "dimensions", point));
    }

    private void write(CsvOutput csv, String axis, Point point) {
        Estimate accuracy = point.accuracy();
        csv.text(axis).number(point.answers()).number(point.dimensions());
        csv.number((float) accuracy.value())
                .number((float) accuracy.low())
                .number((float) accuracy.high())
                .endRow();
    }

    public Picture plot() {
        return new SideBySide(List.of(
                chart("Do I have enough answers?", "answers trained on", curve.byAnswers(), Point::answers),
                chart("How many dimensions?", "principal axes", curve.byDimensions(), Point::dimensions)));
    }

    private Picture chart(String title, String axis, List<Point> points, ToDoubleFunction<Point> position) {
        return new LineChart(title, axis, "held-out " + measure.label + measure.unit)
                .line(
                        measure.label + ", with its 95% interval",
                        points.stream().mapToDouble(position).toArray(),
                        points.stream()
                                .mapToDouble(point ->
                                        measure.scale * point.accuracy().value())
                                .toArray(),
                        points.stream()
                                .mapToDouble(point -> measure.scale
                                        / 2.0
                                        * (point.accuracy().high()
                                                - point.accuracy().low()))
                                .toArray());
    }
}
