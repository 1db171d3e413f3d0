package dev.opbn;

import dev.opbn.autograd.Tape;

/**
 * The way in.
 *
 * <pre>{@code
 * Model model = Opbn.trainer().seed(7).train(Items.read(photos), Judgments.read(answers));
 * model.embedding().nearest("chair-17", "style", 10);
 * }</pre>
 */
public final class Opbn {
    private Opbn() {}

    /** A trainer with the default preset and seed 0, on all cores. */
    public static Trainer trainer() {
        return Trainer.standard();
    }

    /** Names the kernels that this JVM runs. The vector ones need {@code --add-modules jdk.incubator.vector}. */
    public static String kernels() {
        return Tape.kernels();
    }
}
