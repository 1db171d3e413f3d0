package dev.opbn.tools.collect.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a person answered.
 *
 * @param choice positions among the options, from 0; empty unless the answer is a choice
 * @param rating NaN unless it is a rating
 * @param milliseconds NaN if the front end did not say
 */
public record Reply(
        List<Integer> choice, double rating, @Nullable Placing placing, double milliseconds) {
    public boolean saysTheSameAs(Reply other) {
        return equals(new Reply(other.choice, other.rating, other.placing, milliseconds));
    }
}
