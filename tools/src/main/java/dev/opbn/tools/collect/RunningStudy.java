package dev.opbn.tools.collect;

import dev.opbn.Trainer;
import dev.opbn.tools.collect.design.SamplingMethod;
import dev.opbn.tools.collect.design.StudyDesign;
import dev.opbn.tools.collect.fitting.BackgroundFits;
import dev.opbn.tools.collect.folder.OpenStudy;
import dev.opbn.tools.collect.participation.Participation;
import dev.opbn.tools.collect.sampling.Coverage;
import dev.opbn.tools.collect.sampling.LineupSource;
import dev.opbn.tools.collect.sampling.ListSampler;
import dev.opbn.tools.collect.sampling.TrialDealer;
import dev.opbn.tools.collect.store.Committer;
import dev.opbn.tools.collect.store.TrialRows;
import dev.opbn.tools.collect.web.Entrances;
import dev.opbn.tools.collect.web.Listener;
import dev.opbn.tools.collect.web.WebServer;
import java.time.InstantSource;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;

/** A study being served: its store, its sampling, its fits and its routes, put together. */
record RunningStudy(Committer store, Committer previewStore, BackgroundFits fits, WebServer web)
        implements AutoCloseable {
    static RunningStudy start(
            OpenStudy study, Listener listener, Trainer trainer, InstantSource clock, Consumer<String> warnings) {
        StudyDesign design = study.design();
        Committer store = new Committer(study.folder().database());
        Committer previewStore = Committer.forPreview(study.folder().database());
        BackgroundFits fits = new BackgroundFits(study, store, trainer);
        LineupSource none = (question, seen) -> Optional.empty();
        Entrances entrances = new Entrances(
                new Participation(design, store, dealer(study, store, fits), clock),
                new Participation(
                        design.withAnyNumberOfPlaces(), previewStore, dealer(study, previewStore, none), clock),
                study.facts().previewKey());
        return new RunningStudy(
                store, previewStore, fits, new WebServer(listener, study, entrances, fits, clock, warnings));
    }

    private static TrialDealer dealer(OpenStudy study, Committer store, LineupSource suggestions) {
        StudyDesign design = study.design();
        Random random = new Random();
        Coverage coverage = new Coverage(design.format());
        store.commit(sql -> new TrialRows(sql).sampled()).forEach(coverage::add);
        LineupSource source = design.sampling() == SamplingMethod.FIXED
                ? new ListSampler(study.list(), design.format(), coverage, random)
                : suggestions;
        return new TrialDealer(study.facts(), design.sampling(), source, coverage, random);
    }

    @Override
    public void close() {
        web.close();
        fits.close();
        previewStore.close();
        store.close();
    }
}
