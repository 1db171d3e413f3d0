package dev.opbn.internal.predict.scoring;

import dev.opbn.internal.predict.Forecast;
import dev.opbn.internal.trials.Answers;

/** Some answers beside what a model made of them. */
public record Outcome(Answers answers, Forecast forecast) {}
