package dev.opbn;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.fit.search.Controls;
import dev.opbn.internal.fit.search.Training;
import dev.opbn.internal.fit.search.TrainingResult;
import dev.opbn.internal.fit.search.Update;
import dev.opbn.settings.Preset;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns items and judgments into a {@link Model}. A trainer is immutable: each setter returns a new one. The same data,
 * settings and seed give the same bits on the same kernels, with any number of threads.
 */
public final class Trainer {
    private final Settings settings;
    private final Controls controls;

    private final @Nullable Model older;

    private Trainer(Settings settings, Controls controls, @Nullable Model older) {
        this.older = older;
        this.settings = settings;
        this.controls = controls;
    }

    static Trainer standard() {
        int cores = Runtime.getRuntime().availableProcessors();
        return new Trainer(
                Settings.none(), new Controls(cores, (stage, done, all, elbo) -> {}, () -> false, null, false), null);
    }

    public Trainer preset(Preset preset) {
        return with(Setting.PRESET, preset);
    }

    public Trainer seed(long seed) {
        return with(Setting.SEED, seed);
    }

    /** Fixes one setting, which the preset then leaves alone. */
    public <T> Trainer with(Setting<T> setting, T value) {
        return new Trainer(settings.with(setting, value), controls, older);
    }

    /** Fixes several settings, such as a trained model's. */
    public Trainer with(Settings more) {
        return new Trainer(settings.with(more), controls, older);
    }

    /**
     * Goes on from an older model, and keeps its settings and its coordinates. Train on all the answers and items, old and
     * new. Nothing is held out.
     */
    public Trainer from(Model model) {
        return new Trainer(settings, controls, model);
    }

    public Trainer threads(int threads) {
        if (threads < 1) {
            throw new InputException("Training cannot run on " + threads + " threads. Give 1 or more.");
        }
        return with(new Controls(
                threads, controls.listener(), controls.cancelled(), controls.checkpoint(), controls.resume()));
    }

    /** Calls the listener every few steps, on the thread that trains. */
    public Trainer onProgress(Consumer<Progress> listener) {
        Controls.Listener adapted = (stage, done, all, elbo) -> listener.accept(new Progress(stage, done, all, elbo));
        return with(new Controls(
                controls.threads(), adapted, controls.cancelled(), controls.checkpoint(), controls.resume()));
    }

    /**
     * Asks before each step whether to stop. If so, or if the thread is interrupted, training writes its checkpoint and
     * throws {@link java.util.concurrent.CancellationException}.
     */
    public Trainer cancelWhen(BooleanSupplier cancelled) {
        return with(new Controls(
                controls.threads(), controls.listener(), cancelled, controls.checkpoint(), controls.resume()));
    }

    /**
     * Writes a checkpoint to the file every few seconds; delete it once the model is saved. With {@code resume},
     * training goes on from the file if it exists, and ends at the model that an unbroken run gives.
     */
    public Trainer checkpoint(Path file, boolean resume) {
        return with(new Controls(controls.threads(), controls.listener(), controls.cancelled(), file, resume));
    }

    /** Trains on ids alone: the items are those that the judgments name. Whole numbers are put in order of value. */
    public Model train(Judgments judgments) {
        return train(Items.ofIds(judgments.ids().byValueIfWhole()), judgments);
    }

    /**
     * Trains on every item and every judgment.
     *
     * @throws InputException if a judgment names an unknown item, or the settings cannot work on the data
     * @throws DivergedException if the objective stops being finite
     */
    public Model train(Items items, Judgments judgments) {
        return train(items, judgments, Judgments.none());
    }

    /** Trains, and then scores the test judgments for the model's {@link Model#summary}. They choose nothing. */
    public Model train(Items items, Judgments training, Judgments test) {
        TrainingResult result = older == null
                ? new Training(settings, items, training, test).run(controls)
                : new Update(older.trained(), settings, items, training, test).run(controls);
        Model model = new Model(result.model());
        if (result.failure().isPresent()) {
            throw new DivergedException(result.failure().get(), model);
        }
        return model;
    }

    /**
     * The fit that training makes when nothing is held out, for a benchmark to step through.
     *
     * @param mergeRepeats whether an item that a batch names twice is encoded once, as in training. If not, every step does the same work
     */
    public Stepper stepper(Items items, Judgments judgments, boolean mergeRepeats) {
        return new Stepper(
                new Training(settings, items, judgments, Judgments.none()), mergeRepeats, controls.threads());
    }

    private Trainer with(Controls other) {
        return new Trainer(settings, other, older);
    }
}
