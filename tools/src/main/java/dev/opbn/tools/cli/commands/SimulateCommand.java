package dev.opbn.tools.cli.commands;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Oracles;
import dev.opbn.datasets.internal.io.AtomicFile;
import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.cli.Task;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** {@code opbn simulate}. */
@Command(name = "simulate", description = "Make judgments from a table of attributes.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class SimulateCommand extends Task {
    private static final String KINDS =
            "triplet, odd-one-out, quadruplet, ranking, rating, sort, arrangement or matrix";

    @Option(
            names = "--attributes",
            required = true,
            paramLabel = "FILE",
            description = "A table with an id column. A column of text is a class; one of numbers is a quantity.")
    Path table;

    @Option(
            names = "--question",
            split = ",",
            paramLabel = "COLUMN",
            description = "The columns to ask about. Default: all.")
    List<String> questions = new ArrayList<>();

    @Option(names = "--kind", paramLabel = "KIND", description = KINDS + ". Default: triplet.")
    String kind = "triplet";

    @Option(names = "--count", paramLabel = "N", description = "Answers for each question. Default: 1000.")
    int count = 1000;

    @Option(names = "--noise", paramLabel = "SHARE", description = "The share of answers to flip. Default: 0.")
    double noise;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 0.")
    long seed;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "Where to write the CSV file.")
    Path file;

    @Override
    protected List<Path> ownInputs() {
        return List.of(table);
    }

    @Override
    public Integer call() {
        requirePositive("--count", count);
        checkOutputs(file);
        Attributes attributes = readAttributes(table);
        List<String> asked = questions.isEmpty() ? attributes.names() : questions;
        String written;
        if (kind.equalsIgnoreCase("matrix")) {
            AtomicFile.write(file, out -> writeMatrices(new CsvOutput(out), attributes, asked));
            written = "a matrix of " + counted(attributes.ids().size(), "item");
        } else {
            Oracles.simulate(attributes, asked, answerKind(), count, noise, seed)
                    .write(file);
            written = counted((long) count * asked.size(), "answer");
        }
        err().println("Wrote " + written + " to " + file + ", for " + Words.some(asked) + ".");
        return ExitCode.OK;
    }

    private AnswerKind answerKind() {
        return Arrays.stream(AnswerKind.values())
                .filter(known -> known.name().equalsIgnoreCase(kind.replace('-', '_')))
                .findFirst()
                .orElseThrow(() -> badUsage("--kind must be " + KINDS + ", not " + Words.quote(kind) + "."));
    }

    /** One below the other, told apart by their question. */
    private void writeMatrices(CsvOutput csv, Attributes attributes, List<String> asked) {
        csv.text("question").text("id").row(attributes.ids());
        SplittableRandom seeds = new SplittableRandom(seed);
        for (String question : asked) {
            double[][] matrix = Oracles.matrix(attributes, question, noise, seeds.nextLong());
            for (int item = 0; item < matrix.length; item++) {
                csv.text(question).text(attributes.ids().get(item));
                Arrays.stream(matrix[item]).forEach(csv::number);
                csv.endRow();
            }
        }
        csv.flush();
    }
}
