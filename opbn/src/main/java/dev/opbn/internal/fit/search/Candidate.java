package dev.opbn.internal.fit.search;

import static dev.opbn.settings.Setting.STEPS;
import static dev.opbn.settings.Setting.STOP_AT;

import dev.opbn.settings.Settings;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Complete settings for validation to try.
 *
 * @param stops the steps at which a fit is scored, the latest first
 * @param finalSteps the steps of the final fit, which are more than a validation fit's if those cannot draw every answer
 */
record Candidate(Settings settings, List<Integer> stops, int finalSteps) {
    /** One that stops at the last step, unless the user named an earlier one. */
    static Candidate withOneStop(Settings settings) {
        int steps = settings.get(STEPS);
        int stop = settings.has(STOP_AT) ? Math.min(steps, settings.get(STOP_AT)) : steps;
        return new Candidate(settings.with(STOP_AT, stop), List.of(stop), steps);
    }

    /** One that may stop after any quarter of its steps. */
    static Candidate withOpenStop(Settings settings, int finalSteps) {
        int steps = settings.get(STEPS);
        List<Integer> stops = IntStream.of(4, 3, 2, 1)
                .mapToObj(quarters -> Math.max(1, steps * quarters / 4))
                .distinct()
                .toList();
        return new Candidate(settings.with(STOP_AT, steps), stops, finalSteps);
    }

    int lastStop() {
        return stops.get(0);
    }

    /** The stop is stretched to the final fit's steps. It is a finding, which another search need not keep. */
    Settings forFinalFit(int stop) {
        return settings.with(STEPS, finalSteps)
                .with(STOP_AT, (int) ((long) stop * finalSteps / settings.get(STEPS)))
                .leavingOpen(STOP_AT);
    }
}
