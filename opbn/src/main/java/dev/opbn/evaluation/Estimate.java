package dev.opbn.evaluation;

/** A figure with its 95% interval. All three are NaN where the figure does not apply. */
public record Estimate(double value, double low, double high) {}
