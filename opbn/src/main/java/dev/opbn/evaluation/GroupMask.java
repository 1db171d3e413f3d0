package dev.opbn.evaluation;

/** The mask of one value of the {@code mask-by} column for one question, and the number of answers behind it. */
public record GroupMask(String question, String group, long answers, float[] mask) {}
