package dev.opbn.tools.collect;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.Model;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.JudgmentOptions;
import dev.opbn.datasets.Judgments;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SamplingTest extends StudyFixture {
    private final SimulatedMind mind = new SimulatedMind(new Random(1));

    @Test
    void randomTrialsCoverTheItemsEvenlyAcrossARestart() throws IOException {
        study.serve(BARE + "--trials 106").finish("p", StudyClient::firstOptions);
        study.serve("").finish("q", StudyClient::firstOptions);
        List<Map<String, String>> rows = sampled();
        assertThat(tally(rows.stream().map(row -> row.get("anchor"))))
                .hasSize(12)
                .containsOnly(15L);
        assertThat(tally(rows.stream().flatMap(row -> Stream.of(row.get("closer"), row.get("farther")))))
                .allSatisfy(uses -> assertThat(uses).isBetween(27L, 33L));
        assertThat(tally(rows.stream().map(SamplingTest::triplet))).containsOnly(1L);
        assertThat(rows)
                .filteredOn(row -> number(row.get("closer")) < number(row.get("farther")))
                .as("sides are shuffled")
                .hasSizeBetween(50, 130);
    }

    @Test
    void aFixedListIsAskedWholeAndNothingElse() throws IOException {
        workspace.write(
                "list.csv", "Right;Anchor;Left;Question", "w2;w0;w1;a", "w2;w0;w1;a", "w5;w3;w4;", "w8;w6;w7;a");
        StudyClient client = study.serve(BARE + "--list ~/list.csv --question a=A? --question b=B?");
        List.of("p", "q").forEach(person -> client.finish(person, StudyClient::firstOptions));
        List<Map<String, String>> rows = study.export("");
        assertThat(rows).allMatch(row -> row.get("sampler").equals("fixed"));
        assertThat(rows.stream().map(row -> row.get("annotator") + row.get("question") + row.get("anchor")))
                .containsExactlyInAnyOrder(
                        "paw0", "paw0", "paw3", "pbw3", "paw6", "qaw0", "qaw0", "qaw3", "qbw3", "qaw6");
    }

    @Test
    void aListThatIsLongerThanOnePersonsTrialsIsSharedOut() throws IOException {
        workspace.write("list.csv", "a,b", "w0,w1", "w2,w3", "w4,w5", "w6,w7", "w8,w9", "w10,w11");
        StudyClient client = study.serve(BARE + "--list ~/list.csv --task rating --trials 2");
        List.of("p", "q", "r").forEach(person -> client.finish(person, StudyClient::firstOptions));
        assertThat(tally(study.export("").stream().map(row -> Set.of(row.get("a"), row.get("b")))))
                .hasSize(6);
    }

    @Test
    void nobodyWaitsForAFit() throws IOException {
        CompletableFuture<Void> fitting = new CompletableFuture<>();
        CompletableFuture<Void> release = new CompletableFuture<>();
        study.trainer = ServedStudy.QUICK.onProgress(progress -> {
            fitting.complete(null);
            release.join();
        });
        StudyClient client = study.serve(BARE + "--trials 50 --sampling adaptive");
        client.finish("p", mind::answer);
        ServedStudy.await("a fit to start", fitting::isDone);
        assertThat(client.finish("q", mind::answer)).hasSize(50);
        release.complete(null);
        assertThat(study.export("")).allMatch(row -> row.get("sampler").equals("random"));
    }

    @Test
    void aFailedFitFallsBackToRandomTrialsAndSaysSo() throws IOException {
        AtomicBoolean failing = new AtomicBoolean();
        study.trainer = ServedStudy.QUICK.onProgress(progress -> {
            if (failing.get()) {
                throw new IllegalStateException("No luck.");
            }
        });
        StudyClient client = study.serve(BARE + "--trials 50 --sampling adaptive");
        client.finish("first", mind::answer);
        study.awaitSuggestions();
        client.finish("lucky", mind::answer);

        failing.set(true);
        client.finish("turning", mind::answer);
        ServedStudy.await("a warning", () -> study.status().path("warnings").size() > 0);
        assertThat(study.status().at("/warnings/0").asText()).contains("random", "No luck.");
        client.finish("unlucky", mind::answer);
        Map<String, Set<String>> samplers = sampled().stream()
                .collect(Collectors.groupingBy(
                        row -> row.get("annotator"),
                        Collectors.mapping(row -> row.get("sampler"), Collectors.toSet())));
        assertThat(samplers.get("lucky")).contains("adaptive");
        assertThat(samplers.get("unlucky")).containsExactly("random");

        failing.set(false);
        client.finish("last", mind::answer);
        ServedStudy.await(
                "the warning to go", () -> study.status().path("warnings").isEmpty());
    }

    @Test
    void theLiveFitIsWhatTrainMakesOfTheExportWhoeverCameFirst() throws IOException {
        StudyClient client = study.serve(BARE + "--trials 40");
        client.finish("guesser", StudyClient::firstOptions);
        ServedStudy.await("a model", () -> study.status().path("hasReport").asBoolean());
        client.finish("careful", mind::answer);
        ServedStudy.await(
                "a fit of all",
                () -> Model.load(workspace.path("study/latest.opbn")).summary().answers() == 72);
        study.export("");
        Judgments.Split split = Judgments.read(
                        List.of(new Judgments.Source(workspace.path("answers.csv"), null)),
                        JudgmentOptions.defaults().keepColumns(List.of("trial_kind")))
                .splitWhere("trial_kind", "test");
        Model fresh =
                ServedStudy.QUICK.train(Items.ofIds(workspace.read("words.txt")), split.training(), split.heldOut());
        assertThat(Model.load(workspace.path("study/latest.opbn")).annotators())
                .hasSize(2)
                .isEqualTo(fresh.annotators());
    }

    @Test
    void theDashboardsReportRanksAGuesserWhoCameFirstLast() throws IOException {
        // The trials are drawn afresh in each run, so there are enough of them for chance to decide nothing.
        StudyClient client = study.serve(BARE + "--trials 150");
        client.finish("guesser", StudyClient::firstOptions);
        ServedStudy.await("a model", () -> study.status().path("hasReport").asBoolean());
        List.of("careful-1", "careful-2", "careful-3").forEach(person -> client.finish(person, mind::answer));
        ServedStudy.await(
                "a fit of all",
                () -> Model.load(workspace.path("study/latest.opbn")).summary().answers() == 540);

        String page = client.get(study.dashboard("/report")).expect(200).text();
        JsonNode content = StudyClient.JSON.readTree(page.substring(page.indexOf("{\"overview\"")));
        JsonNode guesser = content.at("/annotators/0");
        assertThat(guesser.get("name").asText()).isEqualTo("guesser");
        assertThat(content.get("annotators").findValues("reliability"))
                .map(JsonNode::asDouble)
                .allMatch(
                        reliability -> reliability >= guesser.get("reliability").asDouble());
        assertThat(content.at("/people/people").findValuesAsText("verdict"))
                .containsExactly("CARELESS", "TYPICAL", "TYPICAL", "TYPICAL");
    }

    private List<Map<String, String>> sampled() {
        return study.export("").stream()
                .filter(row -> row.get("trial_kind").equals("train"))
                .toList();
    }

    private static Object triplet(Map<String, String> row) {
        return List.of(row.get("anchor"), Set.of(row.get("closer"), row.get("farther")));
    }

    private static int number(String id) {
        return Integer.parseInt(id.substring(1));
    }

    private static Collection<Long> tally(Stream<?> values) {
        return values.collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
                .values();
    }
}
