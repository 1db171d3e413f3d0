package dev.opbn.tools.cli.output;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.Audit;
import dev.opbn.datasets.FileReading;
import dev.opbn.datasets.ImageShape;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.NetworkId;
import dev.opbn.datasets.internal.io.Words;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Prints what the inputs hold. */
public final class AuditText {
    private AuditText() {}

    /** In short: the ignored columns are counted rather than named. */
    public static void print(PrintWriter out, Items items, Audit audit) {
        print(out, items, audit, AuditText::inShort);
    }

    public static void printInFull(PrintWriter out, Items items, Audit audit) {
        print(out, items, audit, AuditText::inFull);
    }

    private static void print(PrintWriter out, Items items, Audit audit, Function<FileReading, List<String>> wording) {
        out.println("Items: " + Words.number(items.size()) + ", " + kind(items.imageShape(), items.width()) + ".");
        items.networkFeatures().ifPresent(features -> out.println(network(features.network(), items.imageShape())));
        if (audit.firstRow() != null) {
            out.println("Judgments: " + counted(audit.answers(), "answer") + " to "
                    + Words.some(audit.questions().keySet())
                    + (audit.annotators() == 0 ? "" : ", from " + counted(audit.annotators(), "annotator")) + ".");
            audit.files().stream()
                    .collect(Collectors.groupingBy(wording, LinkedHashMap::new, Collectors.toList()))
                    .forEach((lines, files) -> printAlike(out, files, lines));
            out.println("The first row reads: " + Numbers.printable(audit.firstRow()));
        }
        audit.notes().forEach(note -> out.println("Note: " + Flags.in(note)));
        audit.warnings().forEach(warning -> out.println("Warning: " + Flags.in(warning)));
    }

    private static void printAlike(PrintWriter out, List<FileReading> files, List<String> lines) {
        String others = files.size() == 1 ? "" : " and " + counted(files.size() - 1, "more file");
        out.println(Numbers.printable(files.get(0).file() + others + ": " + lines.get(0)));
        lines.stream().skip(1).forEach(line -> out.println("  " + line));
    }

    private static List<String> inShort(FileReading file) {
        String roles = file.roles().entrySet().stream()
                .map(role -> role.getKey().equalsIgnoreCase(role.getValue())
                        ? role.getKey()
                        : role.getKey() + "=" + role.getValue())
                .collect(Collectors.joining(", "));
        return List.of(file.content() + (roles.isEmpty() ? "" : " (" + roles + ")")
                + (file.ignored().isEmpty() ? "" : "; " + counted(file.ignored().size(), "column") + " ignored") + ".");
    }

    private static List<String> inFull(FileReading file) {
        List<String> lines = new ArrayList<>(List.of(file.content() + "."));
        if (!file.roles().isEmpty()) {
            lines.add(file.roles().entrySet().stream()
                    .map(role -> role.getKey() + " = " + quote(role.getValue()))
                    .collect(Collectors.joining(", ", "Columns: ", ".")));
        }
        if (!file.ignored().isEmpty()) {
            lines.add(file.ignored().stream().map(Words::quote).collect(Collectors.joining(", ", "Ignored: ", ".")));
        }
        return lines;
    }

    public static String network(NetworkId network, Optional<ImageShape> image) {
        String column = network.textColumn();
        String read =
                image.isPresent() ? "the full images" : column.isEmpty() ? "the ids" : "the column " + quote(column);
        return "Pretrained network: " + Numbers.printable(network.name()) + ", which reads " + read + ".";
    }

    public static String kind(Optional<ImageShape> image, int features) {
        return image.map(shape -> (shape.channels() == 1 ? "grey" : "colour") + " images of " + shape.width() + " x "
                        + shape.height())
                .orElse(features == 0 ? "ids alone" : "with " + counted(features, "feature") + " each");
    }
}
