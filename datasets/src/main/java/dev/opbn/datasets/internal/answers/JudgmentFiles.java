package dev.opbn.datasets.internal.answers;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.RatingScale;
import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.columns.JudgmentData;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.IdList;
import dev.opbn.datasets.internal.table.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads several files of judgments as one set, and sees to it that no option goes unused in silence. */
public final class JudgmentFiles {
    private final List<Judgments.Source> sources;
    private final ReadOptions options;
    private final @Nullable Ids names;
    private final String fileList;
    private final RowConditions conditions;
    private final Participants people;
    /** Those of the files that are no matrices. */
    private final Set<Layout> layouts = EnumSet.noneOf(Layout.class);

    private JudgmentFiles(List<Judgments.Source> sources, ReadOptions given) {
        this.sources = sources;
        names = given.ids == null ? null : IdList.read(given.ids);
        options = new ReadOptions(given);
        if (names != null) {
            options.knownIds = Ids.of(Stream.concat(names.stream(), given.knownIds.stream())
                    .distinct()
                    .toList());
        }
        fileList = sources.stream().map(source -> source.path().toString()).collect(Collectors.joining(", "));
        people = Participants.read(options);
        conditions = new RowConditions(options);
    }

    /** Takes at least one source. */
    public static JudgmentData read(List<Judgments.Source> sources, ReadOptions options) {
        JudgmentFiles files = new JudgmentFiles(sources, options);
        return Limits.withinHeap(files.fileList, files::read);
    }

    private JudgmentData read() {
        List<AnswerFile> files = sources.stream()
                .map(source -> AnswerFiles.open(source.path(), options, sources.size() > 1))
                .toList();
        if (!options.columns.byRole().isEmpty()
                && files.stream().allMatch(file -> file.named().isEmpty())) {
            throw new InputException("None of " + fileList + " has the columns "
                    + Words.some(options.columns.byRole().values()) + ", which " + option("columns")
                    + " names. Check their names against the header.");
        }
        List<Path> matrices = files.stream()
                .filter(AnswerFile::isMatrix)
                .map(AnswerFile::path)
                .toList();
        JudgmentData all = readOne(files.get(0), sources.get(0), matrices);
        for (int i = 1; i < files.size(); i++) {
            all = all.plus(readOne(files.get(i), sources.get(i), matrices));
        }
        all = all.size() == 0
                ? all
                : all.noting(people.unlisted(all.text().annotator().values()));
        all = all.noting(conditions.unmatched(fileList)).noting(unusedOptions(!matrices.isEmpty()));
        if (all.size() == 0) {
            throw noJudgments(fileList, all);
        }
        for (String column : options.keepColumns) {
            if (all.text().find(column).isEmpty()) {
                throw new InputException("There is no column " + quote(column) + " in " + fileList
                        + ". Check its name against the header.");
            }
        }
        all = files.size() == 1 ? all : Spellings.unify(all, options.knownIds);
        return all.noting(Spellings.lookalikes(all, options.knownIds));
    }

    private JudgmentData readOne(AnswerFile file, Judgments.Source source, List<Path> matrices) {
        String person = file.isMatrix() && matrices.size() > 1 ? person(file.path(), matrices) : "";
        JudgmentReader reader =
                new JudgmentReader(file, new Occasions.Given(source.question(), person), options, conditions, people);
        JudgmentData data = Spellings.unify(reader.read(), options.knownIds);
        reader.layouts().filter(layout -> !file.isMatrix()).forEach(layouts::add);
        // A condition may well leave out the whole of one person's file.
        if (data.size() == 0 && conditions.columns().isEmpty()) {
            throw noJudgments(file.path().toString(), data);
        }
        if (options.oneBased && file.form() != AnswerFile.Form.BARE_MATRIX) {
            data = countedFromZero(data);
        }
        return names != null && data.ids().stream().allMatch(Numbers::isIndex) ? named(data, names) : data;
    }

    /** Several matrices are several people, each named after the file. */
    private static String person(Path matrix, List<Path> all) {
        boolean distinct = all.stream().map(JudgmentFiles::stem).distinct().count() == all.size();
        return distinct ? stem(matrix) : matrix.toString();
    }

    private static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?<=.)(\\.[A-Za-z]+)?(\\.gz|\\.zip)?$", "");
    }

    private static InputException noJudgments(String place, JudgmentData data) {
        List<String> sentences = new ArrayList<>(data.provenance().notes());
        sentences.add("Add rows that name different items and an answer.");
        return new InputException(place + " holds no judgments. " + String.join(" ", sentences));
    }

    private List<String> unusedOptions(boolean anyMatrix) {
        List<String> notes = new ArrayList<>();
        if (!options.choiceCodes.isEmpty() && layouts.stream().noneMatch(Layout::hasChoice)) {
            notes.add("No column of choices was read, so " + option("choiceCodes") + " was not used.");
        }
        if (options.ratings != null && !anyMatrix && !layouts.contains(Layout.RATING)) {
            boolean similarity = options.ratings == RatingScale.SIMILARITY;
            String role = similarity ? Roles.SIMILARITY : Roles.DISSIMILARITY;
            if (layouts.contains(similarity ? Layout.DISSIMILARITY : Layout.SIMILARITY)) {
                throw new InputException("In " + fileList + ", the header says the opposite of "
                        + option("ratings", role) + ". Leave that out, or override the header with "
                        + option("columns", role + "=NAME") + ".");
            }
        }
        return notes;
    }

    private static JudgmentData countedFromZero(JudgmentData data) {
        List<String> lowered = new ArrayList<>();
        for (String id : data.ids()) {
            if (!Numbers.isIndex(id) || id.equals("0")) {
                throw data.provenance()
                        .problem(
                                id,
                                "the id " + quote(id) + " is not a number from 1 up. Leave out " + option("oneBased")
                                        + ".");
            }
            lowered.add(Integer.toString(Integer.parseInt(id) - 1));
        }
        return data.renamed(lowered);
    }

    private static JudgmentData named(JudgmentData data, Ids names) {
        Ids numbers = data.ids();
        Optional<String> beyond = numbers.stream()
                .filter(id -> Integer.parseInt(id) >= names.size())
                .findFirst();
        if (beyond.isEmpty()) {
            return data.renamed(
                    numbers.stream().map(id -> names.get(Integer.parseInt(id))).toList());
        }
        if (names.containsAll(numbers)) {
            return data; // The names are numbers themselves, and the judgments already use them.
        }
        String id = beyond.get();
        boolean seemsOneBased = Integer.parseInt(id) == names.size() && !numbers.contains("0");
        String mend = seemsOneBased
                ? "If the judgments count from 1, add " + option("oneBased") + "."
                : "List a name for every number.";
        throw data.provenance()
                .problem(
                        id,
                        "item " + id + ", counting from 0, is past the end of the " + counted(names.size(), "name")
                                + " of " + option("ids") + ". " + mend);
    }
}
