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
import dev.opbn.datasets.internal.schema.Layout;
import dev.opbn.datasets.internal.schema.ReadOptions;
import dev.opbn.datasets.internal.schema.Roles;
import dev.opbn.datasets.internal.schema.Schema;
import dev.opbn.datasets.internal.schema.Schemas;
import dev.opbn.datasets.internal.schema.Sheets;
import dev.opbn.datasets.internal.table.IdList;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.TableFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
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
        names = given.ids == null ? null : IdList.read(given.ids, given.encoding);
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
        List<String> notes = new ArrayList<>();
        List<Part> parts = new ArrayList<>();
        for (Judgments.Source source : sources) {
            List<TableFile> tables = Sheets.of(source.path(), options, this::tryOut, notes);
            tables.forEach(table -> parts.add(
                    new Part(Schemas.of(table, options, sources.size() + tables.size() > 2), source.question())));
        }
        List<Schema> files = parts.stream().map(Part::schema).toList();
        requireOptionsToApply(files);
        List<TableFile> personal =
                files.stream().filter(Schema::isOnePersons).map(Schema::source).toList();
        Duplicates duplicates = new Duplicates(options);
        List<JudgmentData> read = new ArrayList<>();
        for (Part part : parts) {
            TableFile source = part.schema().source();
            String person = personal.size() > 1 && personal.contains(source) ? person(source, personal) : "";
            JudgmentData data = readOne(part, person);
            boolean unnamed =
                    !person.isEmpty() && data.text().annotator().values().equals(List.of(person));
            read.add(duplicates.sift(source, data, unnamed, read.size() == parts.size() - 1));
        }
        JudgmentData all =
                read.stream().reduce(JudgmentData::plus).orElseThrow().noting(notes);
        all = all.size() == 0
                ? all
                : all.noting(people.unlisted(all.text().annotator().values()));
        all = all.noting(conditions.unmatched(fileList))
                .noting(unusedOptions(files.stream().anyMatch(Schema::isMatrix)));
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
        all = all.noting(Spellings.lookalikes(all, options.knownIds));
        return all.withNotes(eachOnce(all.provenance().notes(), files));
    }

    /** One file or sheet, and the question that was given for it. */
    private record Part(Schema schema, @Nullable String question) {}

    private void tryOut(TableFile sheet) {
        Schemas.of(sheet, options, false);
    }

    private void requireOptionsToApply(List<Schema> files) {
        if (!options.columns.byRole().isEmpty()
                && files.stream().allMatch(file -> file.named().isEmpty())) {
            throw new InputException("None of " + fileList + " has the columns "
                    + Words.some(options.columns.names().toList()) + ", which " + option("columns")
                    + " names. Check their names against the header.");
        }
        for (String sheet : options.sheets) {
            if (files.stream().noneMatch(file -> file.source().sheet().strip().equalsIgnoreCase(sheet.strip()))) {
                throw new InputException("There is no sheet " + quote(sheet) + " in " + fileList + ", which "
                        + option("sheet") + " names. Check its name.");
            }
        }
    }

    /** A note that holds for several files alike is made once. */
    private static List<String> eachOnce(List<String> notes, List<Schema> files) {
        Map<String, List<String>> byText = new LinkedHashMap<>();
        for (String note : notes) {
            int named = files.stream()
                    .map(file -> file.source().toString())
                    .filter(note::startsWith)
                    .mapToInt(String::length)
                    .max()
                    .orElse(0);
            byText.computeIfAbsent(note.substring(named), absent -> new ArrayList<>())
                    .add(note);
        }
        return byText.values().stream()
                .map(same -> same.get(0)
                        + (same.size() == 1
                                ? ""
                                : " The same holds for " + counted(same.size() - 1, "other file") + "."))
                .toList();
    }

    private JudgmentData readOne(Part part, String person) {
        Schema file = part.schema();
        JudgmentReader reader =
                new JudgmentReader(file, new Occasions.Given(part.question(), person), options, conditions, people);
        JudgmentData data = Spellings.unify(reader.read(), options.knownIds);
        reader.layouts().filter(layout -> !file.isMatrix()).forEach(layouts::add);
        // A condition may well leave out the whole of one person's file.
        if (data.size() == 0 && conditions.columns().isEmpty()) {
            throw noJudgments(file.source().toString(), data);
        }
        if (options.oneBased && file.form() != Schema.Form.BARE_MATRIX) {
            data = countedFromZero(data);
        }
        return names != null && data.ids().stream().allMatch(Numbers::isIndex) ? named(data, names) : data;
    }

    /** Several matrices are several people, each named after its file or sheet. */
    private static String person(TableFile file, List<TableFile> all) {
        return Stream.<Function<TableFile, String>>of(other -> stem(other.path()), TableFile::sheet)
                .filter(name -> all.stream()
                                .map(name)
                                .filter(text -> !text.isEmpty())
                                .distinct()
                                .count()
                        == all.size())
                .findFirst()
                .orElse(TableFile::toString)
                .apply(file);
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
