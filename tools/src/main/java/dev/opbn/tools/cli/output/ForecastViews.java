package dev.opbn.tools.cli.output;

import dev.opbn.BudgetForecast;
import dev.opbn.BudgetForecast.Growth;
import dev.opbn.BudgetForecast.Plan;
import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.evaluation.Estimate;
import dev.opbn.tools.figures.LineChart;
import dev.opbn.tools.figures.Picture;
import dev.opbn.tools.figures.SideBySide;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** A budget's forecast as text, as CSV and as a plot. */
public record ForecastViews(BudgetForecast forecast, CurveMeasure measure) {
    public void print(PrintWriter out) {
        out.println("What would more answers give?");
        TextTable table = new TextTable(
                "study", "people", "answers", "held-out " + measure.label + " (95%)", "radius of ellipses (95%)");
        for (Plan plan : forecast.plans()) {
            table.row(
                    words(plan.growth()),
                    plan.people() == 0 ? "" : Words.number(plan.people()),
                    Words.number(plan.answers()),
                    measure.text(plan.score()),
                    Numbers.decimal(plan.ellipse()));
        }
        table.print(out);
        out.println("The answers are simulated from the pilot's posterior, on random trials.");
        out.println("The radius is the median on a map, whose items lie 1 from the centre.");
    }

    public void write(CsvOutput csv) {
        csv.row("study", "people", "answers", measure.key(), "low", "high", "radius", "radius_low", "radius_high");
        for (Plan plan : forecast.plans()) {
            csv.text(words(plan.growth())).number(plan.people()).number(plan.answers());
            Stream.of(plan.score(), plan.ellipse())
                    .forEach(figure -> csv.number((float) figure.value())
                            .number((float) figure.low())
                            .number((float) figure.high()));
            csv.endRow();
        }
    }

    public Picture plot() {
        return new SideBySide(List.of(
                chart(
                        "What would more answers give?",
                        "held-out " + measure.label + measure.unit,
                        measure.scale,
                        Plan::score),
                chart("How sure would the map be?", "radius of ellipses", 1, Plan::ellipse)));
    }

    private Picture chart(String title, String axis, double scale, Function<Plan, Estimate> figure) {
        LineChart chart = new LineChart(title, "answers", axis);
        for (Growth growth : List.of(Growth.MORE_TRIALS, Growth.MORE_PEOPLE)) {
            List<Plan> plans = forecast.plans().stream()
                    .filter(plan -> plan.growth() == growth || plan.growth() == Growth.PILOT)
                    .toList();
            if (plans.size() > 1) {
                chart = chart.line(
                        words(growth),
                        plans.stream().mapToDouble(Plan::answers).toArray(),
                        plans.stream()
                                .map(figure)
                                .mapToDouble(one -> scale * one.value())
                                .toArray(),
                        plans.stream()
                                .map(figure)
                                .mapToDouble(one -> scale * (one.high() - one.low()) / 2)
                                .toArray());
            }
        }
        return chart;
    }

    private static String words(Growth growth) {
        return growth.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
