package dev.opbn.tools.collect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.Judgments;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Simulated people answer through the routes, and {@code export} and {@code train} recover the plane in their heads. */
class ClosedLoopTest extends StudyFixture {
    @ParameterizedTest
    @CsvSource({
        "triplet,40",
        "odd-one-out,40",
        "ranking --options 4,30",
        "rating,30",
        "sort --options 9,20",
        "arrangement --options 6,8"
    })
    void theSpaceIsRecovered(String task, int trials) throws IOException {
        StudyClient client =
                study.serve(WORDS + "--sampling adaptive --trials " + trials + " --practice 0 --task " + task);
        SimulatedMind mind = new SimulatedMind(new Random(7));
        client.finish("first", mind::answer);
        study.awaitSuggestions();
        List.of("b", "c", "d", "e", "f", "g", "h").forEach(person -> client.finish(person, mind::answer));
        ServedStudy.await("a score", () -> study.status().path("fits").size() > 0);
        assertThat(study.status().path("warnings")).isEmpty();

        study.close();

        assertThat(study.export("")).anyMatch(row -> row.get("sampler").equals("adaptive"));

        workspace.succeed("train --judgments ~/answers.csv --out ~/model.opbn --threads 1 --validation 0");
        assertThat(shareInOrder(Model.load(workspace.path("model.opbn")).embedding()))
                .isGreaterThan(0.9);
    }

    /** Of all triplets that the plane does not tie. */
    private static double shareInOrder(Embedding embedding) {
        double inOrder = 0;
        int all = 0;
        for (String anchor : embedding.ids()) {
            for (String near : embedding.ids()) {
                for (String far : embedding.ids()) {
                    double gap = SimulatedMind.distance(anchor, far) - SimulatedMind.distance(anchor, near);
                    if (!near.equals(anchor) && gap > 1e-6) {
                        double learned = embedding.distance(anchor, far, Judgments.DEFAULT_QUESTION)
                                - embedding.distance(anchor, near, Judgments.DEFAULT_QUESTION);
                        inOrder += learned > 0 ? 1 : 0;
                        all++;
                    }
                }
            }
        }
        return inOrder / all;
    }
}
