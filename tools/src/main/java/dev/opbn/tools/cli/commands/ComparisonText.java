package dev.opbn.tools.cli.commands;

import static dev.opbn.tools.cli.output.Numbers.decimal;

import dev.opbn.analysis.GroupComparison;
import dev.opbn.analysis.GroupComparison.Contrast;
import dev.opbn.analysis.GroupComparison.Mover;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.cli.output.Numbers;
import dev.opbn.tools.cli.output.TextTable;
import java.io.PrintWriter;
import java.util.Locale;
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
        out.println("p is from permuting people"
                + (several ? "; adjusted p allows for all these comparisons (Holm)." : "."));
        out.println("Some items always move most: read them only where p is small.");
    }

    static void print(PrintWriter out, SpaceComparison result) {
        out.println("Comparing " + Numbers.printable(String.join(" with ", result.between())) + ":");
        TextTable table = new TextTable("question", "items", "pairs", "correlation", "95% interval", "p");
        for (SpaceComparison.OnQuestion row : result.comparisons()) {
            table.row(
                    row.question(),
                    Words.number(row.items()),
                    Words.number(row.pairs()),
                    decimal(row.correlation()),
                    decimal(row.low()) + " to " + decimal(row.high()),
                    p(row.p()));
        }
        table.print(out);
        out.println(
                "The correlation is Spearman's, over pairs. Its interval is from resampling items, and p from permuting them.");
    }

    private static String p(double value) {
        return String.format(Locale.ROOT, "%.4f", value);
    }
}
