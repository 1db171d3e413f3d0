package dev.opbn.internal.fit.search;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.internal.fit.Chain;
import dev.opbn.internal.fit.FitState;
import dev.opbn.internal.fit.Joint;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One chain on its way to the end of a round. */
final class ChainJob implements Job {
    private final Checkpoint.FitId id;
    private final Chain.Length length;
    private final Function<Tape, Joint> joint;

    /** Fair, or a checkpoint might wait for the whole chain. */
    private final Lock lock = new ReentrantLock(true);

    private Optional<FitState> saved = Optional.empty();
    private @Nullable Chain chain;
    private final AtomicInteger round = new AtomicInteger();
    private volatile int steps;
    private volatile boolean over;

    ChainJob(Checkpoint.FitId id, Chain.Length length, Function<Tape, Joint> joint) {
        this.id = id;
        this.length = length;
        this.joint = joint;
    }

    @Override
    public Checkpoint.FitId id() {
        return id;
    }

    @Override
    public int stepsInAll() {
        return Math.max(steps, length.steps(round.get()));
    }

    @Override
    public int stepsDone() {
        return steps;
    }

    @Override
    public boolean isOver() {
        return over;
    }

    /** Whether it was resumed in a later round, and so is known to have gone on from this one. */
    boolean isAhead() {
        return steps > length.steps(round.get());
    }

    void goOn() {
        round.incrementAndGet();
        over = false;
    }

    @Override
    public float advance(Tape tape) {
        Chain running = chain != null ? chain : begin(tape);
        lock.lock();
        try {
            chain = running;
            float objective = running.steps() < length.steps(round.get()) ? running.step(tape) : Float.NaN;
            steps = running.steps();
            over = running.hasDiverged() || steps >= length.steps(round.get());
            saved = Optional.empty();
            return objective;
        } finally {
            lock.unlock();
        }
    }

    private Chain begin(Tape tape) {
        Noise noise = Noise.of(length.descent().seed()).at(id.candidate()).at(id.fold());
        Chain begun = new Chain(joint.apply(tape), length, noise, tape);
        try {
            saved.ifPresent(state -> begun.resume(state, tape));
        } catch (IllegalArgumentException other) {
            throw Job.misfit(other);
        }
        return begun;
    }

    @Override
    public Optional<Checkpoint.FitProgress> progress() {
        lock.lock();
        try {
            Optional<FitState> state = chain == null
                    ? saved
                    : Optional.of(chain).filter(kept -> !kept.hasDiverged()).map(Chain::state);
            return state.map(any -> new Checkpoint.FitProgress(List.of(), state));
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void resume(Checkpoint.FitProgress progress) {
        saved = progress.state();
        steps = saved.map(FitState::steps).orElse(0);
    }

    /** Once it is over. */
    Chain chain() {
        return Objects.requireNonNull(chain);
    }
}
