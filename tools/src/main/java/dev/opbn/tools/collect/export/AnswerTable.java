package dev.opbn.tools.collect.export;

import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.tools.collect.design.Keywords;
import dev.opbn.tools.collect.design.StudyTask;
import dev.opbn.tools.collect.design.TrialFormat;
import dev.opbn.tools.collect.store.DrawnTrial;
import dev.opbn.tools.collect.store.Participant;
import dev.opbn.tools.collect.store.StoredAnswer;
import dev.opbn.tools.collect.store.StudySnapshot;
import dev.opbn.tools.collect.store.TrialKind;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A row for each answer, in a layout that the readers of judgments know. They skip catch trials, which repeat an item. */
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
                .toList());
        for (StoredAnswer answer : answers) {
            writeAnswer(csv, answer);
            writeDetails(csv, answer);
        }
        csv.flush();
    }

    private List<String> layout() {
        return switch (format.task()) {
            case TRIPLET -> List.of("anchor", "closer", "farther");
            case ODD_ONE_OUT -> List.of("a", "b", "c", "odd");
            case RATING -> List.of("a", "b", "similarity");
            case RANKING ->
                IntStream.rangeClosed(0, format.options())
                        .mapToObj(i -> i == 0
                                ? "anchor"
                                : i <= format.picks() ? "rank" + i : "unranked" + (i - format.picks()))
                        .toList();
        };
    }

    private void writeAnswer(CsvOutput csv, StoredAnswer answer) {
        List<String> ordered = study.idsInOrder(answer);
        if (format.task() == StudyTask.ODD_ONE_OUT) {
            study.idsOf(answer.trial().lineup().items()).forEach(csv::text);
            csv.text(ordered.get(0));
        } else {
            ordered.forEach(csv::text);
        }
        if (format.task() == StudyTask.RATING) {
            csv.text(ExportCells.number(answer.reply().rating()));
        }
    }

    private void writeDetails(CsvOutput csv, StoredAnswer answer) {
        DrawnTrial trial = answer.trial();
        Participant person = study.authorOf(answer);
        csv.text(trial.lineup().question())
                .text(person.id())
                .text(Keywords.of(trial.kind()))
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
            case RANKING, RATING ->
                choice.stream().map(position -> String.valueOf(position + 1)).collect(Collectors.joining(" "));
        };
    }
}
