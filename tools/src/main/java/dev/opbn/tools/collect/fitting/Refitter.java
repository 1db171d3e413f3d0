package dev.opbn.tools.collect.fitting;

import dev.opbn.Model;
import dev.opbn.Trainer;
import dev.opbn.datasets.Items;
import dev.opbn.tools.collect.design.StudyTask;
import dev.opbn.tools.collect.folder.OpenStudy;
import dev.opbn.tools.collect.store.AnswerRows;
import dev.opbn.tools.collect.store.Committer;
import dev.opbn.tools.collect.store.StudySnapshot;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Fits a study's model afresh as its answers grow, and scores it. One thread fits, and any may ask for the latest. */
final class Refitter {
    /** Unless the answers have grown by a tenth, a fit waits this many times as long as the last took, up to a limit. */
    private static final int REST = 10;

    private static final Duration LONGEST_LAG = Duration.ofSeconds(20);
    private static final double GROWTH = 1.1;
    private static final int FEWEST_ANSWERS = 30;

    private static final int FEWEST_PLACINGS = 3;

    private final OpenStudy study;
    private final Committer store;
    private final Trainer trainer;
    private long answersAtLastTry;
    private long nanosWhenRested = System.nanoTime();

    private volatile @Nullable LiveFit latest;

    Refitter(OpenStudy study, Committer store, Trainer trainer) {
        this.study = study;
        this.store = store;
        this.trainer = trainer;
    }

    Optional<LiveFit> latest() {
        return Optional.ofNullable(latest);
    }

    /** Whether there is a new model. */
    boolean refitIfDue() {
        long stored = store.commit(sql -> new AnswerRows(sql).count());
        if (!isDue(stored)) {
            return false;
        }
        answersAtLastTry = stored;
        long began = System.nanoTime();
        StudySnapshot snapshot = study.folder().database().read(StudySnapshot::read);
        StudyTask task = study.design().format().task();
        long evidence = snapshot.answers().stream()
                .filter(answer -> answer.trial().kind().isEvidence())
                .count();
        if (evidence < (task.placesItems() ? FEWEST_PLACINGS : FEWEST_ANSWERS)) {
            return false;
        }
        StudyEvidence answers = StudyEvidence.of(snapshot);
        LiveFit fit = new LiveFit(train(answers), answers);
        fit.score(task).ifPresent(score -> store.commit(score::store));
        fit.model().save(study.folder().model());
        latest = fit;
        nanosWhenRested = System.nanoTime() + Math.min(REST * (System.nanoTime() - began), LONGEST_LAG.toNanos());
        return true;
    }

    private boolean isDue(long stored) {
        return stored > answersAtLastTry
                && (stored >= GROWTH * (double) answersAtLastTry || System.nanoTime() - nanosWhenRested > 0);
    }

    private Model train(StudyEvidence answers) {
        Items items = Items.ofIds(study.facts().ids());
        return answers.heldOut().size() == 0
                ? trainer.train(items, answers.training())
                : trainer.train(items, answers.training(), answers.heldOut());
    }
}
