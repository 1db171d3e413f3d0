package dev.opbn.tools.collect.folder;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.InputException;
import dev.opbn.tools.collect.design.SamplingMethod;
import dev.opbn.tools.collect.design.StudyDesign;
import dev.opbn.tools.collect.design.StudyToml;
import dev.opbn.tools.collect.store.DesignChange;
import dev.opbn.tools.collect.store.Lineup;
import dev.opbn.tools.collect.store.StudyFacts;
import java.nio.file.Path;
import java.util.List;

/**
 * A study whose design, items and database have been found to agree.
 *
 * @param list the trials for fixed sampling, and otherwise empty
 */
public record OpenStudy(StudyFolder folder, StudyDesign design, StudyFacts facts, List<Lineup> list) {
    /** The caller holds the folder's lock. */
    public static OpenStudy open(StudyFolder folder) {

        StudyFacts stored = folder.database().read(StudyFacts::read);
        StudyDesign design = StudyToml.read(folder.toml()).design(stored.items().size());
        requireEnoughItems(design, stored.items().size());
        new ItemFiles(folder.items()).requireUnchanged(stored.items());
        List<Lineup> list = design.sampling() == SamplingMethod.FIXED
                ? TrialList.read(folder.list(), design, stored.ids()).lineups()
                : List.of();
        return new OpenStudy(folder, design, DesignChange.apply(folder.database(), design, folder.toml()), list);
    }

    public boolean hasList(Path file) {
        return TrialList.read(file, design, facts.ids()).lineups().equals(list);
    }

    static void requireEnoughItems(StudyDesign design, int items) {
        if (items < design.format().itemsShown()) {
            throw new InputException("There are too few items: the study has " + counted(items, "item")
                    + ", and each trial of the task " + design.format().inWords() + " shows "
                    + design.format().itemsShown() + ". Give more items.");
        }
    }
}
