package dev.opbn.internal.fit.search;

import static dev.opbn.settings.Setting.DIVERGENCE;
import static dev.opbn.settings.Setting.JUDGMENT_WEIGHT;
import static dev.opbn.settings.Setting.VALIDATION;
import static dev.opbn.settings.Setting.VARIANT;

import dev.opbn.settings.Divergence;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import java.util.List;

/** The paper's model: each setting's baseline, with every answer counted once. */
final class PaperPreset {
    private PaperPreset() {}

    static SearchPlan plan(Settings chosen, DataSize size) {
        Settings settings = Settings.baseline()
                .with(JUDGMENT_WEIGHT, size.answersPerItem())
                .with(
                        DIVERGENCE,
                        SearchPlan.is(chosen, VARIANT, Variant.METRIC) ? Divergence.EUCLIDEAN : Divergence.SYMMETRIC_KL)
                .with(chosen);
        return new SearchPlan(List.of(Candidate.withOneStop(settings)), settings.get(VALIDATION) > 0 ? 1 : 0);
    }
}
