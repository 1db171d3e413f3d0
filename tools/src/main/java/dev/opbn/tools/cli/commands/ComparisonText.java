package dev.opbn.tools.cli.commands;

import static dev.opbn.tools.cli.output.Numbers.decimal;

import dev.opbn.analysis.GroupComparison;
import dev.opbn.analysis.GroupComparison.Contrast;
import dev.opbn.analysis.GroupComparison.Mover;
import dev.opbn.analysis.SpaceScores;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.evaluation.Estimate;
import dev.opbn.tools.cli.output.Numbers;
import dev.opbn.tools.cli.output.TextTable;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The results of {@code compare}, for a terminal. */
final class ComparisonText {
    private ComparisonText() {}

    static void print(PrintWriter out, GroupComparison result) {
        boolean several = result.comparisons().size() > 1;
        TextTable table = new TextTable(
                "question", "groups", "correlation", "by chance", "p", "adjusted p", "items that move most");
        for (Contrast contrast : result.comparisons()) {
            table.row(
                    contrast.question(),
                    contrast.groups().stream()
                            .map(group -> group.name()
                                    + (group.people() == 0 ? "" : " (" + Words.number(group.people()) + ")"))
                            .collect(Collectors.joining(", ")),
                    decimal(contrast.correlation()),
                    decimal(contrast.chanceCorrelation()),
                    p(contrast.p()),
                    several ? p(contrast.adjustedP()) : "",
                    contrast.movers().stream().map(Mover::id).collect(Collectors.joining(", ")));
        }
        table.print(out);
        out.println("The correlation is Spearman's, between the distances in the two groups' spaces.");
        out.println("By chance is the same with the people dealt into the groups at random, so noise alone lowers it.");
        out.println(
                "p tests whether the groups move the items in different directions, which is not what the correlation measures: a slight shift that a whole group shares leaves it high.");
        out.println("It is from permuting people"
                + (several ? "; adjusted p allows for all these comparisons (Holm)." : "."));
        out.println("Some items always move most: read them only where p is small.");
    }

    static void print(PrintWriter out, SpaceComparison result) {
        out.println("Comparing " + Numbers.printable(String.join(" with ", result.between())) + ":");
        TextTable table =
                new TextTable("question", "items", "pairs", "correlation", "95% interval", "p", "noise ceiling");
        for (SpaceComparison.OnQuestion row : result.comparisons()) {
            table.row(
                    row.question(),
                    Words.number(row.items()),
                    Words.number(row.pairs()),
                    decimal(row.correlation()),
                    decimal(row.low()) + " to " + decimal(row.high()),
                    p(row.p()),
                    decimal(row.noiseCeiling()));
        }
        table.print(out);
        out.println("The correlation is Spearman's, over pairs. Its interval and its two-sided p allow for other items"
                + (result.comparisons().stream().allMatch(SpaceComparison.OnQuestion::overPeople)
                        ? " and other people."
                        : "."));
    }

    static void print(PrintWriter out, List<SpaceScores> questions) {
        for (SpaceScores scores : questions) {
            boolean shares = scores.measure() == SpaceScores.Measure.ACCURACY;
            Function<Double, String> figure = shares ? Numbers::percent : Numbers::decimal;
            Function<Estimate, String> interval =
                    estimate -> figure.apply(estimate.low()) + " to " + figure.apply(estimate.high());
            out.println(Numbers.printable(Words.quote(scores.question())) + ", on "
                    + Words.counted(scores.items(), "item") + ":");
            TextTable spaces = new TextTable(
                    "space", shares ? "answers matched" : "Spearman's correlation", "95% interval", "noise ceiling");
            scores.spaces()
                    .forEach(space -> spaces.row(
                            space.name(),
                            figure.apply(space.score().value()),
                            interval.apply(space.score()),
                            figure.apply(scores.noiseCeiling())));
            spaces.print(out);
            out.println();
            TextTable tests = new TextTable("space", "against", "lead", "95% interval", "p", "adjusted p");
            scores.differences()
                    .forEach(test -> tests.row(
                            test.one(),
                            test.other(),
                            figure.apply(test.lead().value()),
                            interval.apply(test.lead()),
                            p(test.p()),
                            scores.differences().size() > 1 ? p(test.adjustedP()) : ""));
            tests.print(out);
            out.println();
        }
        out.println("The intervals and the two-sided p allow for other items"
                + (questions.stream().allMatch(SpaceScores::overPeople) ? " and other people." : "."));
        if (questions.stream().anyMatch(scores -> Double.isNaN(scores.noiseCeiling()))) {
            out.println("A noise ceiling takes 30 answers that repeat a trial.");
        }
    }

    private static String p(double value) {
        return value < 0.0001 ? "<0.0001" : String.format(Locale.ROOT, "%.4f", value);
    }
}
