package dev.opbn.tools.collect;

import dev.opbn.datasets.InputException;
import dev.opbn.tools.collect.design.SamplingMethod;
import dev.opbn.tools.collect.design.StudyDesign;
import dev.opbn.tools.collect.design.StudyTask;
import dev.opbn.tools.collect.design.StudyToml;
import dev.opbn.tools.collect.folder.NewStudy;
import dev.opbn.tools.collect.folder.OpenStudy;
import dev.opbn.tools.collect.folder.StimulusSource;
import dev.opbn.tools.collect.folder.StudyFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * From the command's flags to an open study, which is made if it is not there. The command that made a study also
 * serves it again, but no flag is ever ignored: one that the study contradicts is refused.
 */
record StudySetup(StudyFolder folder, @Nullable Path items, DesignOptions options, Consumer<List<String>> notes) {
    OpenStudy open() {
        if (Files.exists(folder.toml())) {
            requireSameDesign();
        }
        if (!folder.holdsStudy()) {
            make();
            return OpenStudy.open(folder);
        }
        OpenStudy study = OpenStudy.open(folder);
        if (items != null
                && !StimulusSource.at(items).ids().equals(study.facts().ids())) {
            throw new InputException("The study in " + folder.path() + " was made from other items than " + items
                    + ". Leave out --items to serve it, or name a new folder.");
        }
        if (options.list != null && !study.hasList(options.list)) {
            throw new InputException("The study's list of trials is not " + options.list
                    + ". Leave out --list, or edit " + folder.list());
        }
        return study;
    }

    private void make() {
        if (items == null) {
            throw new InputException("There is no study in " + folder.path() + ": it has no "
                    + folder.database().file().getFileName() + ". Give --items to make one.");
        }
        StimulusSource source = StimulusSource.at(items);
        StudyToml toml = Files.exists(folder.toml()) ? StudyToml.read(folder.toml()) : newToml(source);
        StudyDesign design = toml.design(source.ids().size());
        boolean fixed = design.sampling() == SamplingMethod.FIXED;
        if (fixed ? options.list == null && !Files.exists(folder.list()) : options.list != null) {
            throw new InputException("Fixed sampling and --list go together. Give both, or neither.");
        }
        StudyTask task = design.format().task();
        requireTask(options.ranked == null || task == StudyTask.RANKING, "--ranked", "ranking");
        requireTask(
                options.options == null || task == StudyTask.RANKING || task.placesItems(),
                "--options",
                "ranking, sort or arrangement");
        requireTask(options.piles.isEmpty() || task == StudyTask.SORT, "--pile", "sort");
        notes.accept(source.notes());
        new NewStudy(toml, source, options.list).makeIn(folder);
        notes.accept(List.of("Made the study. Its texts and its design are in " + folder.toml() + "."));
    }

    private static void requireTask(boolean suits, String flag, String tasks) {
        if (!suits) {
            throw new InputException(flag + " is for --task " + tasks + ". Add that, or leave it out.");
        }
    }

    /** Whoever gives a list wants those trials, all of them and no others. */
    private StudyToml newToml(StimulusSource source) {
        Map<String, Object> values = new HashMap<>(options.given());
        StudyToml given = StudyToml.of(values, DesignOptions::flagOf);
        StudyDesign design = given.design(source.ids().size());
        if (options.list != null) {
            values.putIfAbsent("trials", NewStudy.lengthOf(options.list, design, source));
            values.putAll(Map.of("test_share", 0, "repeat_share", 0));
        }
        values.putIfAbsent(
                "trials", given.usualTrials(design.format(), source.ids().size()));
        return StudyToml.of(values, DesignOptions::flagOf);
    }

    private void requireSameDesign() {
        StudyToml stored = StudyToml.read(folder.toml());
        StudyToml given = StudyToml.of(options.given(), DesignOptions::flagOf);
        for (String key : options.given().keySet()) {
            if (!stored.agreesWith(given, key)) {
                throw new InputException(DesignOptions.flagOf(key) + " only fills in a new study, and " + folder.toml()
                        + " says otherwise. Leave it out, and edit " + key + " there.");
            }
        }
    }
}
