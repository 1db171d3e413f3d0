package dev.opbn.tools.collect.folder;

import dev.opbn.datasets.internal.io.AtomicFile;
import dev.opbn.tools.collect.design.SamplingMethod;
import dev.opbn.tools.collect.design.StudyDesign;
import dev.opbn.tools.collect.design.StudyToml;
import dev.opbn.tools.collect.store.StudyFacts;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a study is made from.
 *
 * @param list the trials for fixed sampling, unless they are in the folder already
 */
public record NewStudy(
        StudyToml toml, StimulusSource items, @Nullable Path list) {
    /** How many trials it takes to ask all of a list once. */
    public static int lengthOf(Path list, StudyDesign design, StimulusSource items) {
        return TrialList.read(list, design, items.ids()).lineups().size();
    }

    /** Checks all that opening it will check, and then makes the study whole. A design that is there already stays. */
    public void makeIn(StudyFolder folder) {
        StudyDesign design = toml.design(items.ids().size());
        OpenStudy.requireEnoughItems(design, items.ids().size());
        if (design.sampling() == SamplingMethod.FIXED) {
            lengthOf(list == null ? folder.list() : list, design, items);
        }
        Draft.write(folder, draft -> {
            if (!Files.exists(folder.toml())) {
                AtomicFile.write(draft.toml(), out -> out.write(toml.text().getBytes(StandardCharsets.UTF_8)));
            }
            if (list != null && !(Files.exists(folder.list()) && Files.isSameFile(list, folder.list()))) {
                TrialList.read(list, design, items.ids()).write(draft.list());
            }
            StudyFacts.create(draft.database(), design.format(), items.copyInto(draft.items()));
        });
    }
}
