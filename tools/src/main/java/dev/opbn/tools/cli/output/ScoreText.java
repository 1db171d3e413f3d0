package dev.opbn.tools.cli.output;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.evaluation.Annotator;
import dev.opbn.evaluation.Evaluation;
import dev.opbn.evaluation.Score;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints scores and annotators as tables. */
public final class ScoreText {
    private static final int MOST_ANNOTATORS = 30;

    private ScoreText() {}

    public static void print(PrintWriter out, Evaluation model, @Nullable Evaluation rawFeatures) {
        TextTable table = new TextTable(
                "question",
                "answers",
                "accuracy (95%)",
                "noise ceiling",
                "log loss (95%)",
                "raw features",
                "Spearman (95%)",
                "noise ceiling",
                "raw features' Spearman",
                "people agree",
                "majority matched",
                "chance");
        for (Score score : model.questions()) {
            List<Score> baselines = rawFeatures == null ? List.of() : rawFeatures.questions();
            Optional<Score> baseline = baselines.stream()
                    .filter(raw -> raw.question().equals(score.question()))
                    .findFirst();
            addRow(table, score.question(), score, baseline);
        }
        if (model.questions().size() > 1) {
            addRow(
                    table,
                    "(all)",
                    model.overall(),
                    Optional.ofNullable(rawFeatures).map(Evaluation::overall));
        }
        table.print(out);
    }

    private static void addRow(TextTable table, String name, Score score, Optional<Score> baseline) {
        boolean hasRepeats = !Double.isNaN(score.agreement());
        boolean rated = Double.isNaN(score.accuracy().value());
        table.row(
                name,
                Words.number(score.answers()),
                Numbers.percent(score.accuracy()),
                rated ? "" : Numbers.percent(score.noiseCeiling()),
                Numbers.decimal(score.logLoss()),
                baseline.map(raw -> Numbers.percent(raw.accuracy().value())).orElse(""),
                Numbers.decimal(score.correlation()),
                rated ? Numbers.decimal(score.noiseCeiling()) : "",
                baseline.map(raw -> Numbers.decimal(raw.correlation().value())).orElse(""),
                Numbers.percent(score.agreement()),
                hasRepeats ? Numbers.percent(score.majorityAccuracy()) : "",
                score.chance() == 0.5 ? "" : Numbers.percent(score.chance()));
    }

    /** Each question with its number of dimensions. */
    public static String dimensions(Map<String, Integer> needed) {
        return needed.entrySet().stream()
                .map(entry -> Numbers.printable(entry.getKey()) + " " + entry.getValue())
                .collect(Collectors.joining(", ", "", "."));
    }

    /** Says what the figures mean for the kinds of answer where that is not plain. */
    public static void printLegend(PrintWriter out, Set<AnswerKind> kinds) {
        if (kinds.contains(AnswerKind.RANKING)) {
            out.println("For rankings, accuracy is the share of pairs in the right order.");
        }
        if (kinds.contains(AnswerKind.RATING)) {
            out.println("For ratings, Spearman compares the model's closeness with each pair's mean rating.");
        }
        if (kinds.contains(AnswerKind.SORT)) {
            out.println("For sorts, Spearman compares the model's closeness with how often each pair shares a pile.");
        }
    }

    public static void printAnnotators(PrintWriter out, List<Annotator> annotators) {
        if (annotators.isEmpty()) {
            return;
        }
        out.println();
        out.println("Annotators, least reliable first (1 is typical, 0 is guessing, below 0 is backwards):");
        TextTable table = new TextTable("annotator", "answers", "reliability", "sd", "verdict");
        annotators.stream()
                .sorted(Comparator.comparingDouble(Annotator::reliability))
                .limit(MOST_ANNOTATORS)
                .forEach(annotator -> table.row(
                        annotator.name(),
                        Words.number(annotator.answers()),
                        Numbers.decimal(annotator.reliability()),
                        Numbers.decimal(annotator.sd()),
                        annotator.verdict().toString()));
        table.print(out);
        if (annotators.size() > MOST_ANNOTATORS) {
            out.println("  and " + Words.number(annotators.size() - MOST_ANNOTATORS)
                    + " more: 'info --annotators FILE' writes them all.");
        }
    }
}
