package dev.opbn.tools.collect.store;

import java.time.Instant;
import java.util.Map;

/**
 * Someone who has started.
 *
 * @param link the other parameters of the link that they came by
 * @param active when their place was last renewed
 * @param answered how many trials they have answered, which is also the position of the current one
 * @param practice how many of the planned trials are practice
 * @param form their answers to the questionnaire by name, empty where they left one open
 */
public record Participant(
        long number,
        String id,
        Map<String, String> link,
        Instant started,
        Instant active,
        int planned,
        int answered,
        int practice,
        Map<String, String> form) {
    public boolean hasFinished() {
        return answered == planned;
    }
}
