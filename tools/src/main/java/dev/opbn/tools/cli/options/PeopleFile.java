package dev.opbn.tools.cli.options;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.analysis.People;
import dev.opbn.analysis.Person;
import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.CsvOutput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The table that {@code people} writes, and {@code --exclude} reads once the researcher has had the last word. */
public final class PeopleFile {
    private static final String EXCLUDE = "exclude";

    private PeopleFile() {}

    public static void write(CsvOutput csv, People people) {
        csv.row(
                "id",
                EXCLUDE,
                "verdict",
                "reason",
                "answers",
                "catch_trials",
                "catch_passed",
                "median_time",
                "left_share",
                "agreement",
                "consistency",
                "repeats",
                "repeat_agreement",
                "cluster");
        for (Person person : people.people()) {
            csv.text(person.name())
                    .text(person.verdict().excludes() ? "yes" : "no")
                    .text(person.verdict().toString())
                    .text(person.reason())
                    .number(person.answers())
                    .number(person.catchTrials())
                    .number(person.catchPassed())
                    .number(person.medianTime())
                    .number((float) person.leftShare())
                    .number((float) person.agreement())
                    .number((float) person.consistency())
                    .number(person.repeats())
                    .number((float) person.repeatAgreement())
                    .text(person.cluster() == 0 ? "" : Integer.toString(person.cluster()))
                    .endRow();
        }
    }

    public static List<String> excluded(Path file) {
        Attributes table = Attributes.read(file);
        List<String> marks = table.names().stream()
                .filter(EXCLUDE::equalsIgnoreCase)
                .findFirst()
                .map(table::text)
                .orElseThrow(
                        () -> new InputException(
                                file + " has no column " + quote(EXCLUDE) + ". Give the table that"
                                        + " 'opbn people --out' writes, or any with a column id and a column exclude of yes and no."));
        List<String> names = new ArrayList<>();
        for (int row = 0; row < marks.size(); row++) {
            String name = table.ids().get(row);
            switch (marks.get(row).toLowerCase(Locale.ROOT)) {
                case "yes", "true", "1" -> names.add(name);
                case "no", "false", "0", "" -> {}
                default ->
                    throw new InputException(file + " has " + quote(marks.get(row)) + " for " + quote(name)
                            + " in the column " + quote(EXCLUDE) + ". Write yes or no.");
            }
        }
        return names;
    }
}
