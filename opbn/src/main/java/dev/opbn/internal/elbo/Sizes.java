package dev.opbn.internal.elbo;

/** What a model's shape takes from its data. Without features, annotators or groups, those counts are zero. */
public record Sizes(int items, int features, int questions, int annotators, int groups) {}
