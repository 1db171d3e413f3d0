package dev.opbn.tools;

import dev.opbn.datasets.Oracles;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.demo.shapes.Shapes;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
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

    private Rehearsal() {}

    public static void main(String[] args) {
        Main.configureJvm();
        AnnotatedItems shapes = Shapes.generate(30, 0);
        Shapes.write(shapes.items(), Path.of("items"));
        Oracles.simulate(shapes.attributes(), List.of("shape"), 300, 0, 0).write(Path.of("answers.csv"));
        PrintWriter log = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        for (String command : COMMANDS) {
            Main.run(command.split(" "), log, log);
        }
    }
}
