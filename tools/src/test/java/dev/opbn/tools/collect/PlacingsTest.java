package dev.opbn.tools.collect;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.datasets.Judgments;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Sorts and arrangements, through the routes and into the export. */
class PlacingsTest extends StudyFixture {
    @Test
    void aMalformedSortIsRefusedWithItsReason() throws IOException {
        StudyClient client = study.serve(WORDS + "--task sort --options 4");
        JsonNode trial = client.next("p");
        Map.of(
                        "'piles': [[0, 1], [1, 2, 3]]", "option 1 is there 2 times",
                        "'piles': [[0, 1], [3]]", "option 2 is on none",
                        "'piles': [[0, 1], [2, 3, 4]]", "from 0 to 3",
                        "'piles': [0, 1, 2, 3]", "lists of positions",
                        "'piles': [[0, 1, 2, 3], []]", "empty piles",
                        "'piles': [[0, 1], [2, 3]], 'names': ['one']", "for each pile",
                        "'piles': [[0, 1], [2, 3]], 'names': ['one', 2]", "for each pile",
                        "'choice': [0]", "piles")
                .forEach((fields, reason) -> client.answer("p", trial, fields).expectRefusal(400, reason));
        assertThat(study.export("")).isEmpty();
        client.answer("p", trial, "'piles': [[0, 1], [2, 3]]").expect(200);
        client.answer("p", trial, "'piles': [[0, 1], [2, 3]]").expect(200);
        client.answer("p", trial, "'piles': [[0, 2], [1, 3]]").expect(409);
    }

    @Test
    void pilesStayApartWhateverTheyAreCalled() throws IOException {
        StudyClient client = study.serve(WORDS + "--task sort");
        JsonNode trial = client.next("p");
        assertThat(trial.path("total").asInt()).isOne();
        client.answer(
                        "p",
                        trial,
                        "'piles': [[0, 1], [2, 3], [4, 5], [6, 7], [8], [9], [10], [11]],"
                                + " 'names': ['fruit', 'Fruit', '', '3.0', 'none', '=1+1', ' a\\n b ', 'NA']")
                .expect(200);
        assertThat(study.export(""))
                .extracting(row -> row.get("pile"))
                .containsOnly("fruit", "Fruit (2)", "3", "3.0 (4)", "none (5)", "=1+1", "a b", "NA (8)");
        assertThat(workspace.read("answers.csv").get(0)).startsWith("annotator,sort,item,pile,");
        Judgments read = Judgments.read(workspace.path("answers.csv"));
        assertThat(IntStream.range(0, 12)
                        .map(position -> read.pile(0, position))
                        .distinct())
                .hasSize(8);
    }

    @Test
    void aClosedSortHasTheResearchersPiles() throws IOException {
        String flags = WORDS + "--task sort --options 3 --pile Sweet --pile Sour --pile Salt";
        study.serve(flags);
        StudyClient client = study.serve(flags);
        JsonNode trial = client.next("p");
        assertThat(trial.path("piles")).hasToString("[\"Sweet\",\"Sour\",\"Salt\"]");
        client.answer("p", trial, "'piles': [[0], [1, 2]]").expectRefusal(400, "3 piles");
        client.answer("p", trial, "'piles': [[2], [], [0, 1]], 'names': ['a', 'b', 'c']")
                .expectRefusal(400, "names");
        client.answer("p", trial, "'piles': [[2], [], [0, 1]]").expect(200);
        assertThat(study.export(""))
                .extracting(row -> row.get("item") + " " + row.get("pile"))
                .containsExactly(
                        trial.at("/options/2").asText() + " Sweet",
                        trial.at("/options/0").asText() + " Salt",
                        trial.at("/options/1").asText() + " Salt");
    }

    @Test
    void anArrangementHasAPlaceOnTheSquareForEachItem() throws IOException {
        StudyClient client = study.serve(WORDS + "--task arrangement --options 3");
        JsonNode trial = client.next("p");
        assertThat(trial.path("total").asInt()).isEqualTo(4);
        for (String last : List.of(
                "", ", [1.01, 0]", ", [0, -0.1]", ", [0]", ", [0, 0, 0]", ", ['0', 0]", ", null", ", [1e999, 0]")) {
            client.answer("p", trial, "'positions': [[0, 0], [1, 1]" + last + "]")
                    .expectRefusal(400, "each of the 3 options");
        }
        client.answer("p", trial, "'positions': [[0, 1], [0, 1], [-0.0, 1]]").expectRefusal(400, "more than one spot");
        client.answer("p", trial, "'positions': [[0, 0], [1, 1], [0.25, 0.5]]").expect(200);
        assertThat(study.export("")).hasSize(3);
        assertThat(workspace.read("answers.csv").get(0)).startsWith("annotator,arrangement,item,x,y,");
        assertThat(workspace.read("answers.csv").get(3))
                .startsWith("p,1," + trial.at("/options/2").asText() + ",0.25,0.5,");
    }
}
