package dev.opbn.tools;

import dev.opbn.datasets.Oracles;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.demo.shapes.Shapes;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs the usual commands on a tiny study in the working folder. The build archives the classes that this loads, so
 * that later JVMs map them into memory and start sooner.
 */
final class Rehearsal {
    private static final List<String> COMMANDS = List.of(
            "train --items items --judgments answers.csv --steps 4 --triplet-batch 64 --out model.opbn",
            "evaluate --model model.opbn --items items --judgments answers.csv --json",
            "train --judgments answers.csv --steps 4 --triplet-batch 64 --out model.opbn",
            "neighbors --model model.opbn --out neighbors.csv");

    /** The archive's cache also keeps what the JIT learned, so it is worth whole fits and more commands. */
    private static final List<String> FOR_THE_ARCHIVE = List.of(
            "train --items items --judgments answers.csv --out model.opbn",
            "embed --model model.opbn --sds --out vectors.csv",
            "predict --model model.opbn --judgments answers.csv --out predictions.csv",
            "neighbors --model model.opbn --id item-0001.png -k 3 --raw-ids",
            "evaluate --model model.opbn --items items --judgments answers.csv --json",
            "info --model model.opbn --json",
            "train --items vectors.csv --judgments answers.csv --out model.opbn",
            "train --judgments answers.csv --out model.opbn --json",
            "predict --model model.opbn --judgments answers.csv --out predictions.csv",
            "distances --model model.opbn --out distances.csv",
            "suggest --model model.opbn --judgments answers.csv --count 5 --out next.csv",
            "map --model model.opbn --out map.svg --out map.csv");

    private Rehearsal() {}

    public static void main(String[] args) {
        Main.configureJvm();
        AnnotatedItems shapes = Shapes.generate(30, 0);
        Shapes.write(shapes.items(), Path.of("items"));
        Oracles.simulate(shapes.attributes(), List.of("shape"), 300, 0, 0).write(Path.of("answers.csv"));
        if (ArchiveStart.applies()) {
            // The cache cannot hold the vector classes, so their module stays unloaded.
            ArchiveStart.useScalarKernels();
            FOR_THE_ARCHIVE.forEach(Rehearsal::run);
        } else {
            COMMANDS.forEach(Rehearsal::run);
        }
    }

    private static void run(String command) {
        if (Main.runOnStandardStreams(command.split(" ")) != 0) {
            throw new IllegalStateException("The rehearsal failed at: " + command);
        }
    }
}
