package dev.opbn.internal.fit.search;

import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** How a training is run and watched. None of it changes the result. */
public record Controls(
        int threads,
        Listener listener,
        BooleanSupplier cancelled,
        @Nullable Path checkpoint,
        boolean resume) {

    /** Hears how far training has come. */
    public interface Listener {
        void onProgress(String stage, int stepsDone, int stepsInAll, double elbo);
    }
}
