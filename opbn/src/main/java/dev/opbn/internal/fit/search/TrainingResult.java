package dev.opbn.internal.fit.search;

import dev.opbn.internal.predict.Trained;
import java.util.Optional;

/** A model, which after a failure is the last good one. */
public record TrainingResult(Trained model, Optional<String> failure) {}
