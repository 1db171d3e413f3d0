package dev.opbn.tools;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.opbn.datasets.Oracles;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.demo.shapes.Shapes;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A folder of small inputs, and the command line run on them in this JVM. */
public record Workspace(Path folder) {
    /** Settings with which a training takes a moment. */
    public static final String QUICK =
            " --steps 20 --hidden 8 --dimensions 4 --triplet-batch 64 --item-batch 16 --threads 1";

    public record Result(int code, String out, String err) {
        public List<String> lines() {
            return out.lines().toList();
        }

        public JsonNode json() throws IOException {
            return new ObjectMapper().readTree(out);
        }
    }

    /** Adds 30 images in items/ and answers about their shape and colour in judgments.csv. */
    public Workspace withImages() {
        AnnotatedItems shapes = Shapes.generate(30, 1);
        Shapes.write(shapes.items(), path("items"));
        Oracles.simulate(shapes.attributes(), List.of("shape", "colour"), 200, 0, 2)
                .write(path("judgments.csv"));
        return this;
    }

    /** Adds the items p0 to p19 in table.csv, and answers.csv, in which three annotators judge them by x. */
    public Workspace withTable() throws IOException {
        Random random = new Random(3);
        List<String> items = new ArrayList<>(List.of("id,x,y"));
        for (int i = 0; i < 20; i++) {
            items.add("p" + i + "," + i + "," + random.nextInt(10));
        }
        List<String> answers = new ArrayList<>(List.of("anchor,closer,farther,annotator,split"));
        for (int i = 0; i < 300; i++) {
            int[] p = random.ints(0, 20).distinct().limit(3).toArray();
            int closer = Math.abs(p[0] - p[1]) < Math.abs(p[0] - p[2]) ? 1 : 2;
            answers.add("p" + p[0] + ",p" + p[closer] + ",p" + p[3 - closer] + ",w" + i % 3
                    + (i < 60 ? ",test" : ",train"));
        }
        Files.write(path("table.csv"), items);
        Files.write(path("answers.csv"), answers);
        return this;
    }

    /** Adds a folder that holds one of the library's tiny random networks: dinov2, vit or bert. */
    public Workspace withNetwork(String network, String name) throws IOException {
        Files.createDirectories(path(name));
        try (Stream<Path> files = Files.list(Path.of("../opbn/src/test/resources/networks", network))) {
            for (Path file : files.toList()) {
                Files.copy(file, path(name).resolve(file.getFileName()));
            }
        }
        return this;
    }

    public Path path(String name) {
        return folder.resolve(name);
    }

    public void write(String name, String... lines) throws IOException {
        Files.write(path(name), List.of(lines));
    }

    public List<String> read(String name) throws IOException {
        return Files.readAllLines(path(name));
    }

    /** The words of a command, with ~/ standing for the folder. */
    public List<String> words(String command) {
        return Stream.of(command.split(" "))
                .map(word -> word.replace("~/", folder + File.separator))
                .toList();
    }

    public Result run(String command) {
        return run(words(command));
    }

    public Result run(List<String> words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Main.run(words.toArray(String[]::new), new PrintWriter(out), new PrintWriter(err));
        return new Result(code, out.toString(), err.toString());
    }

    public Result succeed(String command) {
        Result result = run(command + " --stack-trace");
        assertThat(result.code()).as(result.err()).isZero();
        return result;
    }

    /** The message of a command that must exit with 2, with no stack trace. */
    public String refuse(String command) {
        Result result = run(command);
        assertThat(result.code()).as(result.err()).isEqualTo(2);
        assertThat(result.err()).doesNotContain("\tat ", "Exception");
        return result.err().substring(result.err().indexOf("Error: "));
    }
}
