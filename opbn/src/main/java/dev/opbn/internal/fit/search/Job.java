package dev.opbn.internal.fit.search;

import dev.opbn.autograd.Tape;
import dev.opbn.datasets.InputException;
import java.util.Optional;

/** Work that a {@link Runner} can watch and save. One thread takes its steps, and any other may ask how far it is. */
interface Job {
    Checkpoint.FitId id();

    int stepsInAll();

    int stepsDone();

    boolean isOver();

    /** Takes one step, and gives the objective. */
    float advance(Tape tape);

    /** Nothing if it has not begun, or must be run again to be of use. */
    Optional<Checkpoint.FitProgress> progress();

    /** Before its first step. */
    void resume(Checkpoint.FitProgress progress);

    static InputException misfit(IllegalArgumentException cause) {
        return new InputException(
                "The checkpoint does not fit this training. Delete it, or train without resuming.", cause);
    }
}
