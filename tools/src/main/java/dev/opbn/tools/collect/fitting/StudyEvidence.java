package dev.opbn.tools.collect.fitting;

import dev.opbn.datasets.Ids;
import dev.opbn.datasets.JudgmentOptions;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.tools.collect.design.Keywords;
import dev.opbn.tools.collect.export.AnswerTable;
import dev.opbn.tools.collect.store.StudySnapshot;
import dev.opbn.tools.collect.store.TrialKind;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/**
 * A study's answers as judgments. They are exported and read back, so that the dashboard sees just what the commands do.
 *
 * @param all with people's catch trials, times and sides
 */
public record StudyEvidence(Judgments all, Judgments training, Judgments heldOut) {
    private static final String KIND = "trial_kind";
    private static final int ONE_HELD_OUT_IN = 10;
    private static final int ONE_PLACING_HELD_OUT_IN = 4;

    /** The test trials are held out. In a study that has none, a share of the others is, and always the same ones. */
    static StudyEvidence of(StudySnapshot study) {
        Judgments all = read(study);
        Judgments.Split split;
        if (study.answers().stream()
                .map(answer -> answer.trial().kind())
                .collect(Collectors.toSet())
                .containsAll(List.of(TrialKind.TEST, TrialKind.TRAIN))) {
            split = all.splitWhere(KIND, Keywords.of(TrialKind.TEST));
        } else if (study.facts().format().task().placesItems()) {
            // They are few, so chance might hold out none, or all.
            IntPredicate isHeldOut = row -> (row + 1) % ONE_PLACING_HELD_OUT_IN == 0;
            split = new Judgments.Split(all.select(isHeldOut.negate()), all.select(isHeldOut));
        } else {
            split = all.split(1.0 / ONE_HELD_OUT_IN, study.facts().seed());
        }
        return new StudyEvidence(all, split.training(), split.heldOut());
    }

    private static Judgments read(StudySnapshot study) {
        JudgmentOptions options = JudgmentOptions.defaults()
                .knownIds(Ids.of(study.facts().ids()))
                .keepConduct(true)
                .keepColumns(List.of(KIND));
        try {
            Path file = Files.createTempFile("answers", ".csv");
            try (OutputStream out = Files.newOutputStream(file)) {
                new AnswerTable(study, false).write(new CsvOutput(out));
                return Judgments.read(List.of(new Judgments.Source(file, null)), options);
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
