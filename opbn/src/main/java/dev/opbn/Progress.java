package dev.opbn;

/**
 * How far training has come.
 *
 * @param stage the fit under way, in words
 * @param stepsDone the steps of all fits so far
 * @param stepsInAll the steps of all fits, which shrinks if validation chooses to stop early
 * @param elbo the latest step's objective
 */
public record Progress(String stage, int stepsDone, int stepsInAll, double elbo) {}
