package dev.opbn.tools.cli.commands;

import static dev.opbn.tools.cli.output.Numbers.percent;

import dev.opbn.analysis.People;
import dev.opbn.analysis.Person;
import dev.opbn.datasets.JudgmentOptions;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.JudgmentInput;
import dev.opbn.tools.cli.options.PeopleFile;
import dev.opbn.tools.cli.options.SeedOption;
import dev.opbn.tools.cli.output.JsonOption;
import dev.opbn.tools.cli.output.Numbers;
import dev.opbn.tools.cli.output.TableOutput;
import dev.opbn.tools.cli.output.TextTable;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code opbn people}. */
@Command(name = "people", description = "Show how each person answered, who was careless, and who sees differently.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class PeopleCommand extends Task {
    /** A longer table would scroll the verdicts off the screen. */
    private static final int MOST_ON_SCREEN = 60;

    private static final int MOST_REASONS = 20;

    @Mixin
    JudgmentInput answers;

    @Option(
            names = "--out",
            paramLabel = "FILE.csv",
            description = "Write the table here. Other commands take it as --exclude.")
    @Nullable
    Path file;

    @Mixin
    SeedOption seed;

    @Mixin
    JsonOption json;

    record Result(
            List<Person> people,
            List<String> excluded,
            List<List<String>> clusters,
            double stability,
            List<String> notes) {}

    @Override
    public Integer call() throws IOException {
        answers.require();
        checkOutputs(file);
        Judgments judgments = answers.read(null, JudgmentOptions.defaults().keepConduct(true));
        note(judgments.notes());
        People people = People.of(judgments, seed.value);
        note(people.notes());
        if (file != null) {
            TableOutput.writeCsv(file, false, csv -> PeopleFile.write(csv, people));
        }
        Result result =
                new Result(people.people(), people.excluded(), people.clusters(), people.stability(), people.notes());
        json.print(out(), result, () -> print(people));
        if (file != null) {
            err().println("Wrote " + file + ". To leave out those that it marks, give --exclude " + file
                    + " to train, map or compare.");
        } else if (!people.excluded().isEmpty()) {
            err().println(
                            "To leave them out, add --out verdicts.csv, and give --exclude verdicts.csv to train, map or compare.");
        }
        return ExitCode.OK;
    }

    private void print(People people) {
        if (people.people().size() <= MOST_ON_SCREEN) {
            printTable(people);
        } else {
            printCounts(people);
        }
        out().println();
        List<Person> unusual = people.people().stream()
                .filter(person -> person.verdict() != Person.Verdict.TYPICAL)
                .toList();
        unusual.stream()
                .limit(MOST_REASONS)
                .forEach(person -> out().println(Numbers.printable(person.name()) + ", " + person.verdict() + ": "
                        + person.reason() + "."));
        if (unusual.size() > MOST_REASONS) {
            out().println("The table of --out has the reasons for " + Words.number(unusual.size() - MOST_REASONS)
                    + " more.");
        }
        out().println(clusters(people));
        out().println(
                        people.excluded().isEmpty()
                                ? "Nobody needs to be excluded."
                                : "To exclude, "
                                        + Words.number(people.excluded().size()) + " of "
                                        + Words.number(people.people().size()) + ": " + Words.some(people.excluded())
                                        + ".");
    }

    private void printCounts(People people) {
        TextTable table = new TextTable("verdict", "people");
        people.people().stream()
                .collect(Collectors.groupingBy(Person::verdict, TreeMap::new, Collectors.counting()))
                .forEach((verdict, count) -> table.row(verdict.toString(), Words.number(count)));
        table.print(out());
        out().println((file == null ? "--out FILE.csv writes" : file + " has") + " a row for each of the "
                + Words.number(people.people().size()) + " people.");
    }

    private void printTable(People people) {
        TextTable table = new TextTable(
                "person",
                "answers",
                "catch trials",
                "median time",
                "chose left",
                "with others",
                "with self",
                "on repeats",
                "cluster",
                "verdict");
        for (Person person : people.people()) {
            table.row(
                    person.name(),
                    Words.number(person.answers()),
                    person.catchTrials() == 0 ? "" : person.catchPassed() + " of " + person.catchTrials(),
                    time(person.medianTime()),
                    percent(person.leftShare()),
                    percent(person.agreement()),
                    percent(person.consistency()),
                    Double.isNaN(person.repeatAgreement())
                            ? ""
                            : percent(person.repeatAgreement()) + " of " + person.repeats(),
                    person.cluster() == 0 ? "" : Integer.toString(person.cluster()),
                    person.verdict().toString());
        }
        table.print(out());
        out().println("For someone who guesses, agreement with others, with self and on repeats is 50%.");
    }

    private static String clusters(People people) {
        if (people.clusters().isEmpty()) {
            return "No stable clusters of people were found.";
        }
        List<String> sizes = people.clusters().stream()
                .map(cluster -> Words.number(cluster.size()))
                .toList();
        return "The people fall into " + sizes.size() + " stable clusters, of " + String.join(" and ", sizes)
                + ". Halves of their answers agree on these with an adjusted Rand index of "
                + Numbers.decimal(people.stability()) + ".";
    }

    /** The unit is the file's own, so this may be 2100 or 2.1. */
    private static String time(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value, new MathContext(4)).stripTrailingZeros().toPlainString()
                : "";
    }
}
