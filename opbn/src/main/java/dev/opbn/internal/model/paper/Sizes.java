package dev.opbn.internal.model.paper;

import dev.opbn.internal.trials.Vocabulary;

/**
 * What a model's shape takes from its data.
 *
 * @param inputs the numbers that the encoder gets for an item; 0 with ids alone
 * @param targets the scaled features that the decoder explains
 */
public record Sizes(int items, int inputs, int targets, Vocabulary vocabulary) {}
