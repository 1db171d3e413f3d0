package dev.opbn.tools.collect.export;

import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.tools.collect.design.Keywords;
import dev.opbn.tools.collect.design.TrialFormat;
import dev.opbn.tools.collect.store.DrawnTrial;
import dev.opbn.tools.collect.store.Participant;
import dev.opbn.tools.collect.store.StoredAnswer;
import dev.opbn.tools.collect.store.StudySnapshot;
import dev.opbn.tools.collect.store.TrialKind;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A row for each answer, or for each item of a sort or an arrangement, in a layout that the readers of judgments know. They skip catch trials, which repeat an item. */
public final class AnswerTable {
    private static final List<String> DETAILS = List.of(
            "question",
            "annotator",
            "trial_kind",
            "sampler",
            "side",
            "milliseconds",
            "time",
            "trial_number",
            "catch_passed",
            "finished");

    private final StudySnapshot study;
    private final TrialFormat format;
    private final LinkColumns links;
    private final List<StoredAnswer> answers;

    public AnswerTable(StudySnapshot study, boolean withPractice) {
        this.study = study;
        this.format = study.facts().format();
        this.links = new LinkColumns(study.people().values());
        this.answers = study.answers().stream()
                .filter(answer -> withPractice || answer.trial().kind() != TrialKind.PRACTICE)
                .toList();
    }

    public int size() {
        return answers.size();
    }

    public void write(CsvOutput csv) {
        csv.row(Stream.of(layout(), DETAILS, links.names())
                .flatMap(List::stream)
                .distinct()
                .toList());
        for (int i = 0; i < answers.size(); i++) {
            StoredAnswer answer = answers.get(i);
            for (List<String> cells : rowsOf(answer, i + 1)) {
                cells.forEach(csv::text);
                writeDetails(csv, answer);
            }
        }
        csv.flush();
    }

    private List<String> layout() {
        return switch (format.task()) {
            case TRIPLET -> List.of("anchor", "closer", "farther");
            case ODD_ONE_OUT -> List.of("a", "b", "c", "odd");
            case RATING -> List.of("a", "b", "similarity");
            case SORT -> List.of("annotator", "sort", "item", "pile");
            case ARRANGEMENT -> List.of("annotator", "arrangement", "item", "x", "y");
            case RANKING ->
                IntStream.rangeClosed(0, format.options())
                        .mapToObj(i -> i == 0
                                ? "anchor"
                                : i <= format.picks() ? "rank" + i : "unranked" + (i - format.picks()))
                        .toList();
        };
    }

    /** @param number tells this answer's rows from those of every other */
    private List<List<String>> rowsOf(StoredAnswer answer, int number) {
        List<String> shown = study.idsOf(answer.trial().lineup().items());
        List<String> ordered = study.idsInOrder(answer);
        return switch (format.task()) {
            case TRIPLET, RANKING -> List.of(ordered);
            case ODD_ONE_OUT -> List.of(joined(shown, List.of(ordered.get(0))));
            case RATING ->
                List.of(joined(shown, List.of(ExportCells.number(answer.reply().rating()))));
            case SORT, ARRANGEMENT ->
                PlacingRows.of(Objects.requireNonNull(answer.reply().placing()), shown).stream()
                        .map(cells -> joined(List.of(study.authorOf(answer).id(), String.valueOf(number)), cells))
                        .toList();
        };
    }

    private static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private void writeDetails(CsvOutput csv, StoredAnswer answer) {
        DrawnTrial trial = answer.trial();
        Participant person = study.authorOf(answer);
        csv.text(trial.lineup().question());
        if (!format.task().placesItems()) {
            csv.text(person.id());
        }
        csv.text(Keywords.of(trial.kind()))
                .text(Keywords.of(trial.sampler()))
                .text(side(answer.reply().choice()))
                .text(ExportCells.number(answer.reply().milliseconds()))
                .text(ExportCells.time(answer.time()))
                .number(trial.position() + 1L)
                .text(trial.kind() == TrialKind.CATCH ? String.valueOf(answer.passesCatch(format)) : "")
                .text(String.valueOf(person.hasFinished()))
                .row(links.of(person));
    }

    private String side(List<Integer> choice) {
        return switch (format.task()) {
            case TRIPLET -> List.of("left", "right").get(choice.get(0));
            case ODD_ONE_OUT -> List.of("left", "middle", "right").get(choice.get(0));
            case RANKING, RATING, SORT, ARRANGEMENT ->
                choice.stream().map(position -> String.valueOf(position + 1)).collect(Collectors.joining(" "));
        };
    }
}
