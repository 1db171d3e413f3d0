package dev.opbn.tools.collect.fitting;

import dev.opbn.Trainer;
import dev.opbn.analysis.Person;
import dev.opbn.tools.collect.design.SamplingMethod;
import dev.opbn.tools.collect.folder.OpenStudy;
import dev.opbn.tools.collect.sampling.LineupSource;
import dev.opbn.tools.collect.store.Committer;
import dev.opbn.tools.collect.store.Lineup;
import dev.opbn.tools.collect.store.StudyFacts;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a model up with a study's answers and, for adaptive sampling, the queue filled from that model. Each has its own
 * thread, so that a long fit does not let the queue run dry.
 */
public final class BackgroundFits implements LineupSource, AutoCloseable {
    private final Repeater fitting = new Repeater("opbn-fit");
    private final Repeater suggesting = new Repeater("opbn-suggest");
    private final Repeater screening = new Repeater("opbn-screen");
    private final Random seeds = new Random();
    private final StudyFacts facts;
    private final Refitter refitter;
    private final SuggestionQueue queue = new SuggestionQueue();
    private final Screener screener = new Screener();
    private @Nullable LiveFit lastAsked;

    public BackgroundFits(OpenStudy study, Committer store, Trainer trainer) {
        this.facts = study.facts();
        this.refitter = new Refitter(study, store, trainer);
        fitting.start(refitter::refitIfDue);
        screening.start(screener::screenIfDue);
        if (study.design().sampling() == SamplingMethod.ADAPTIVE) {
            suggesting.start(this::refillIfDue);
        }
    }

    /** Never waits. There is nothing to offer unless sampling is adaptive and the last fit succeeded. */
    @Override
    public Optional<Lineup> next(String question, List<Lineup> seen) {
        return failure().isPresent() ? Optional.empty() : queue.next(question, seen);
    }

    public int suggestionsWaiting() {
        return failure().isPresent() ? 0 : queue.size();
    }

    public Optional<LiveFit> latest() {
        return refitter.latest();
    }

    /** The verdicts on those whom a fit has seen. */
    public List<Person> people() {
        return latest().map(screener::peopleOf).orElse(List.of());
    }

    /** Why the last fit, or the asking for its suggestions, failed. */
    public Optional<String> failure() {
        return fitting.failure().or(suggesting::failure);
    }

    public Optional<String> screeningFailure() {
        return screening.failure();
    }

    private boolean refillIfDue() {
        LiveFit fit = latest().orElse(null);
        if (fit == null || (fit.equals(lastAsked) && !queue.isRunningOut())) {
            return false;
        }
        lastAsked = fit;
        int count = queue.startBatch();
        queue.replace(fit.suggest(facts, count, seeds.nextLong()));
        return true;
    }

    @Override
    public void close() {
        screening.close();
        suggesting.close();
        fitting.close();
    }
}
