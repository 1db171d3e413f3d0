package dev.opbn.tools.cli.options;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.Doubt;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.JudgmentOptions;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.RatingScale;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that name judgments and say how to read them. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class JudgmentInput implements Input {
    private static final Pattern CONDITION = Pattern.compile("([^=]*[^=!])(!=|==?)(.*)", Pattern.DOTALL);

    @Spec
    CommandSpec spec;

    @Option(
            names = "--judgments",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Tables, workbooks or .npy arrays of answers. QUESTION=FILE names a file's question.")
    public List<String> files = new ArrayList<>();

    @Option(
            names = "--columns",
            split = ",",
            paramLabel = "ROLE=NAME",
            description = "What the columns are, such as anchor=probe,choice=key or pile=J1..J9. "
                    + "For a file with no header, the roles in order, such as anchor,farther,closer.")
    public List<String> columns = new ArrayList<>();

    @Option(
            names = "--choice-codes",
            paramLabel = "LEFT,RIGHT",
            description = "How a choice is written, such as 0,1 or f,j. Three codes for an odd one out, "
                    + "or counts for numbers of votes.")
    @Nullable
    String choiceCodes;

    @Option(
            names = "--ratings",
            paramLabel = "SCALE",
            description = "similarity or dissimilarity: what larger numbers mean, where a file does not say.")
    @Nullable
    RatingScale ratings;

    @Option(
            names = "--missing",
            split = ",",
            paramLabel = "CODE",
            description = "What stands for no answer, such as -1 or 99.")
    List<String> missing = new ArrayList<>();

    @Option(names = "--drop-duplicates", description = "Read once the answers that are there twice.")
    boolean dropDuplicates;

    @Option(
            names = "--accept",
            split = ",",
            paramLabel = "DOUBT",
            description = "Read in spite of skips, codes, asymmetry or duplicates.")
    List<Doubt> accepted = new ArrayList<>();

    @Option(
            names = "--where",
            paramLabel = "COLUMN=VALUE",
            description = "Keep only these rows. COLUMN!=VALUE leaves them out. May be repeated.")
    List<String> conditions = new ArrayList<>();

    @Option(
            names = "--exclude",
            paramLabel = "FILE.csv",
            description = "Leave out the people that this table marks, as written by 'opbn people --out'.")
    @Nullable
    Path exclusions;

    @Option(
            names = "--people",
            paramLabel = "FILE",
            description = "A table with a row for each participant. Its columns, such as a group, join their answers.")
    @Nullable
    Path people;

    @Option(names = "--one-based", description = "The judgments count the items' rows from 1.")
    boolean oneBased;

    public boolean isGiven() {
        return !files.isEmpty();
    }

    public void require() {
        if (!isGiven()) {
            throw new InputException("No judgments were given. Name a file of them with --judgments FILE.");
        }
    }

    public Judgments read(@Nullable Path ids, List<String> keepColumns) {
        return read(ids, JudgmentOptions.defaults().keepColumns(keepColumns));
    }

    /** With what the command itself needs of the reader, to which the user's options are added. */
    public Judgments read(@Nullable Path ids, JudgmentOptions needs) {
        return read(files, ids, needs);
    }

    /** Reads only some of the files. */
    public Judgments read(List<String> some, @Nullable Path ids, JudgmentOptions needs) {
        JudgmentOptions options = TableOptions.of(spec)
                .applyTo(needs)
                .columns(columns)
                .oneBased(oneBased)
                .missing(missing.toArray(String[]::new))
                .dropDuplicates(dropDuplicates)
                .accept(accepted.toArray(Doubt[]::new));
        options = ids == null ? options : options.ids(ids);
        options = choiceCodes == null ? options : options.choiceCodes(choiceCodes.split(",", -1));
        options = people == null ? options : options.people(people);
        options = ratings == null ? options : options.ratings(ratings);
        for (String condition : conditions) {
            options = where(options, condition);
        }
        for (String person : exclusions == null ? List.<String>of() : PeopleFile.excluded(exclusions)) {
            options = options.whereNot("annotator", person);
        }
        return Judgments.read(sources(some), options);
    }

    private static JudgmentOptions where(JudgmentOptions options, String condition) {
        Matcher parts = CONDITION.matcher(condition);
        if (!parts.matches()) {
            throw new InputException(
                    "--where needs COLUMN=VALUE or COLUMN!=VALUE, such as phase=test, not " + quote(condition) + ".");
        }
        return parts.group(2).equals("!=")
                ? options.whereNot(parts.group(1), parts.group(3))
                : options.where(parts.group(1), parts.group(3));
    }

    @Override
    public List<Path> paths() {
        return Stream.concat(
                        sources(files).stream().map(Judgments.Source::path),
                        Stream.of(exclusions, people).filter(Objects::nonNull))
                .toList();
    }

    private static List<Judgments.Source> sources(List<String> files) {
        return files.stream().map(JudgmentInput::source).toList();
    }

    static Judgments.Source source(String text) {
        if (text.startsWith("--") && !new File(text).exists()) {
            throw new InputException("Unknown option " + quote(text) + ". Add --help to see this command's options.");
        }
        int equals = text.indexOf('=');
        if (equals < 1 || new File(text).exists()) {
            return new Judgments.Source(Path.of(text), null);
        }
        return new Judgments.Source(Path.of(text.substring(equals + 1)), text.substring(0, equals));
    }
}
