package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tensor;

/**
 * What an encoder gets, a row for each item.
 *
 * @param values scaled features, or coordinates in a kernel's basis
 * @param unexplained a column with the part of each item's kernel variance that lies outside that basis
 */
public record EncoderInput(Tensor values, Tensor unexplained) {
    EncoderInput withDropout(float rate, Noise noise) {
        return new EncoderInput(values.dropout(rate, noise), unexplained);
    }
}
