package dev.opbn.tools.reproduce;

import dev.opbn.Embedding;
import dev.opbn.datasets.Items;
import dev.opbn.evaluation.Evaluation;
import dev.opbn.settings.Settings;
import dev.opbn.tools.reproduce.TableDesign.Column;
import dev.opbn.tools.reproduce.TableDesign.Row;
import dev.opbn.tools.reproduce.tste.TsteTuning;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Methods compared on people's votes. For a seed, each gets the same split.
 *
 * @param name tells the data set and the draw
 * @param draw takes from the votes what one seed's run gets
 */
record VoteProtocol(Harness harness, String name, Votes votes, BiFunction<Votes, Long, Votes> draw) {
    static final Column MAJORITY = new Column("majority", "majority matched %", 1);
    static final Column ACCURACY = new Column("accuracy", "answers matched %", 1);
    static final Column CORRELATION = new Column("correlation", "Spearman", 3);
    static final Column LOG_LOSS = new Column("log loss", "log loss", 3);
    static final Column CALIBRATION = new Column("calibration error", "calibration error", 3);

    private static final int QUICK_STEPS = 300;

    /** Every run gets all the votes. */
    VoteProtocol(Harness harness, String name, Votes votes) {
        this(harness, name, votes, (all, seed) -> all);
    }

    /** The recipe, or else the default preset. */
    Row opbn() {
        return opbn("OPBN", Settings.none());
    }

    Row opbn(String label, Settings changes) {
        Settings settings = harness.variation().shortened(recipe().settings().with(changes), QUICK_STEPS);
        return row(label, "opbn", settings.asText(), (split, seed) -> {
            Harness.Trained trained = harness.train(settings, seed, split.seen(), split.training());
            Embedding embedding = trained.model().embedding();
            Items unseen = split.unseen();
            if (unseen.size() > 0) {
                embedding = embedding.plus(trained.model().embed(unseen));
            }
            return scores(embedding.evaluate(split.test()), trained.measures());
        });
    }

    Row tste() {
        return row("t-STE, tuned", "tste", Map.of(), (split, seed) -> {
            long start = System.nanoTime();
            TsteTuning.Scored best = TsteTuning.best(split.training(), seed);
            float[] margins = best.tste().margins(split.training(), split.test(), seed);
            Map<String, Double> fit = Map.of(
                    Experiment.SECONDS,
                    Harness.secondsSince(start),
                    "dimensions",
                    (double) best.tste().dimensions(),
                    "penalty",
                    best.tste().penalty(),
                    "temperature",
                    best.temperature());
            return scores(Evaluation.of(split.test(), margins, best.temperature()), fit);
        });
    }

    Row rawFeatures(String label) {
        return row(
                label,
                "pixels",
                Map.of(),
                (split, seed) -> scores(Evaluation.ofFeatures(split.items(), split.test()), Map.of()));
    }

    TableDesign table(String tableName, String title, List<Column> columns, Row... rows) {
        String note = note() + " The seconds include each method's own tuning.";
        return new TableDesign(tableName, title, List.of("method"), columns, List.of(rows), note);
    }

    /** How the rows are trained and scored. */
    String note() {
        String scored = harness.variation().validation() ? "a validation part of the training votes" : "the test votes";
        return harness.variation().describe(recipe(), QUICK_STEPS) + " Scored on " + scored + ".";
    }

    private Variation.Recipe recipe() {
        return harness.variation().recipeOr(Variation.DEFAULT);
    }

    private Row row(
            String label,
            String method,
            Map<String, String> settings,
            BiFunction<Votes, Long, Map<String, Double>> work) {
        boolean validation = harness.variation().validation();
        Map<String, String> conditions = new HashMap<>(settings);
        conditions.put("data", votes.fingerprint());
        conditions.put("draw", name);
        conditions.put("method", method);
        conditions.put("scored", validation ? "validation" : "test");
        Experiment experiment = new Experiment(
                name + " " + method,
                conditions,
                seed -> work.apply(draw.apply(validation ? votes.forValidation(seed) : votes, seed), seed));
        return new Row(List.of(label), experiment);
    }

    private static Map<String, Double> scores(Evaluation evaluation, Map<String, Double> others) {
        Map<String, Double> measures = new HashMap<>(others);
        measures.put(MAJORITY.measure(), 100 * evaluation.overall().majorityAccuracy());
        measures.put(ACCURACY.measure(), 100 * evaluation.overall().accuracy().value());
        measures.put(CORRELATION.measure(), evaluation.overall().correlation().value());
        measures.put(LOG_LOSS.measure(), evaluation.overall().logLoss().value());
        measures.put(CALIBRATION.measure(), evaluation.calibrationError());
        measures.values().removeIf(value -> value.isNaN());
        return measures;
    }
}
