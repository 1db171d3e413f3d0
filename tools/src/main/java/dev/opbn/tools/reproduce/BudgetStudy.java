package dev.opbn.tools.reproduce;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.figures.LineChart;
import dev.opbn.tools.figures.Picture;
import dev.opbn.tools.reproduce.TableDesign.Column;
import dev.opbn.tools.reproduce.TableDesign.Row;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Accuracy against the number of answers, for each thing that may be known of the items: what a budget is planned from. */
final class BudgetStudy {
    static final String NAME = "budget";

    private static final long[] BUDGETS = {50, 100, 200, 500, 1_000, 2_000, 5_000, 20_000};
    private static final String TITLE = "Materials: majority matched against the number of answers";

    private final Harness harness;
    private final Votes pixels;
    private final Map<String, Votes> described = new LinkedHashMap<>();
    private final long[] budgets;

    /** @param withNetwork the same items, with a pretrained network's features too */
    BudgetStudy(Harness harness, String input, Votes pixels, @Nullable Items withNetwork) {
        this.harness = harness;
        this.pixels = pixels;
        described.put("ids alone", pixels.describedBy(Items.ofIds(pixels.items().ids())));
        described.put(input, pixels);
        if (withNetwork != null) {
            described.put(
                    withNetwork.networkFeatures().orElseThrow().network().name(), pixels.describedBy(withNetwork));
        }
        long all = pixels.training().votes();
        // A validation part is taken from the votes before any are drawn.
        budgets = LongStream.concat(LongStream.of(BUDGETS).filter(budget -> 5 * budget <= 4 * all), LongStream.of(all))
                .toArray();
    }

    TableDesign table() {
        List<Row> rows = LongStream.of(budgets).mapToObj(this::row).toList();
        List<Column> columns = methods(budgets[0]).keySet().stream()
                .map(method -> new Column(method, method, 1))
                .toList();
        return new TableDesign(
                NAME,
                TITLE + ", %",
                List.of("answers"),
                columns,
                rows,
                protocol(pixels, budgets[0]).note());
    }

    Picture chart(FilledTable filled) {
        LineChart chart =
                new LineChart("Materials: what more answers buy", "answers", "majority matched, %").logarithmicX();
        for (Column column : filled.table().columns()) {
            chart.line(
                    column.heading(),
                    LongStream.of(budgets).asDoubleStream().toArray(),
                    filled.results().stream()
                            .mapToDouble(row -> row.mean(column.measure()))
                            .toArray(),
                    filled.seeds() < 2
                            ? null
                            : filled.results().stream()
                                    .mapToDouble(row -> row.sd(column.measure()))
                                    .toArray());
        }
        return chart;
    }

    /** Each method's run is kept by itself, so that adding a network later repeats none of the others. */
    private Row row(long budget) {
        Map<String, Experiment> methods = methods(budget);
        Map<String, String> conditions = new HashMap<>();
        methods.forEach(
                (method, experiment) -> conditions.put(method, new TreeMap<>(experiment.conditions()).toString()));
        Experiment together = new Experiment("materials " + budget, conditions, seed -> {
            Map<String, Double> measures = new HashMap<>();
            methods.forEach((method, experiment) -> {
                Map<String, Double> run = harness.runs()
                        .finished(experiment, seed)
                        .orElseGet(() -> harness.runs().run(experiment, seed));
                measures.put(method, run.getOrDefault(VoteProtocol.MAJORITY.measure(), Double.NaN));
                if (run.containsKey(Experiment.DIVERGED)) {
                    measures.put(Experiment.DIVERGED, 1.0);
                }
            });
            return measures;
        });
        boolean lacksValidationPart =
                harness.variation().validation() && budget == pixels.training().votes();
        return new Row(List.of(lacksValidationPart ? "all" : Words.number(budget)), together);
    }

    private Map<String, Experiment> methods(long budget) {
        Map<String, Experiment> methods = new LinkedHashMap<>();
        methods.put("t-STE, tuned", protocol(pixels, budget).tste().experiment());
        described.forEach((input, votes) ->
                methods.put("OPBN, " + input, protocol(votes, budget).opbn().experiment()));
        return methods;
    }

    private VoteProtocol protocol(Votes votes, long budget) {
        return budget == votes.training().votes()
                ? new VoteProtocol(harness, "materials all", votes)
                : new VoteProtocol(
                        harness, "materials " + budget, votes, (all, seed) -> all.withOnly((int) budget, seed));
    }
}
