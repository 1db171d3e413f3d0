package dev.opbn.tools.collect;

import static dev.opbn.tools.collect.StudyClient.choice;
import static dev.opbn.tools.collect.StudyClient.encoded;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.tools.collect.StudyClient.Response;
import dev.opbn.tools.collect.store.Disk;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoutesTest extends StudyFixture {
    @Test
    void aTrialStaysUntilItIsAnsweredAndTheCodeComesLast() throws IOException {
        StudyClient client = study.serve(BARE + "--trials 2 --question style=Closer? --completion-code SECRET"
                + " --completion-url https://example.org/?cc={code}&who={participant}");
        JsonNode first = client.next("a&b");
        assertThat(first.path("kind").asText()).isEqualTo("triplet");
        assertThat(first.path("prompt").asText()).isEqualTo("Closer?");
        assertThat(first.path("anchor").asText()).matches("w\\d+");
        assertThat(first.path("options")).hasSize(2);
        assertThat(client.next("a&b")).isEqualTo(first);

        study.serve("");
        assertThat(client.next("a&b")).isEqualTo(first);
        String before = client.get("").text()
                + client.get("api/study?participant=a%26b").text();
        assertThat(before + client.finish("a&b", StudyClient::firstOptions)).doesNotContain("SECRET", "example.org");
        JsonNode end = client.next("a&b");
        assertThat(end.path("done").asBoolean()).isTrue();
        assertThat(end.path("code").asText()).isEqualTo("SECRET");
        assertThat(end.path("url").asText()).isEqualTo("https://example.org/?cc=SECRET&who=a%26b");
    }

    @Test
    void anAnswerSentTwiceOrFromTwoTabsIsStoredOnce() throws IOException {
        StudyClient client = study.serve(BARE);
        JsonNode trial = client.next("p");
        List<CompletableFuture<Integer>> tabs = IntStream.range(0, 8)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> client.answer("p", trial, choice(List.of(i % 2))).status(),
                        work -> new Thread(work).start()))
                .toList();
        List<Integer> statuses = tabs.stream().map(CompletableFuture::join).toList();

        int stored = statuses.get(0) == 200 ? 0 : 1;
        IntStream.range(0, 8).forEach(i -> assertThat(statuses.get(i)).isEqualTo(i % 2 == stored ? 200 : 409));
        assertThat(study.export("")).singleElement().satisfies(row -> {
            assertThat(row.get("closer"))
                    .isEqualTo(trial.path("options").get(stored).asText());
            assertThat(row.get("side")).isEqualTo(stored == 0 ? "left" : "right");
        });
        assertThat(client.next("p").path("position").asInt()).isOne();
    }

    @Test
    void aBadAnswerIsRefusedWithItsReasonAndNothingIsStored() throws IOException {
        StudyClient client = study.serve(BARE + "--task ranking --options 4 --ranked 2");
        JsonNode mine = client.next("me");
        String start = "{\"participant\": \"me\", \"trial\": " + mine.path("trial") + ", ";
        String good = start + "\"choice\": [3, 0]}";

        assertRefused(client.post(good.replace(mine.path("trial").asText(), "guess")), 404, "token");
        assertRefused(client.answer("me", client.next("other"), choice(List.of(0, 1))), 403, "another participant");
        assertRefused(client.answer("stranger", mine, choice(List.of(0, 1))), 403, "another participant");
        for (String bad : List.of("[0, 4]", "[-1, 0]", "[1, 1]", "[0]", "[0, 1, 2]", "[0.5, 1]", "[\"0\", 1]", "0")) {
            assertRefused(client.post(start + "\"choice\": " + bad + "}"), 400, "2 different positions from 0 to 3");
        }
        for (String bad : List.of("-1", "1e999", "\"fast\"")) {
            assertRefused(client.post(start + "\"choice\": [0, 1], \"milliseconds\": " + bad + "}"), 400, "millis");
        }
        for (String broken : List.of(start, good + "]", "[".repeat(5000), start + "\"trial\": \"again\"}")) {
            assertRefused(client.post(broken), 400, "JSON");
        }
        List.of("", "null", "[]").forEach(empty -> assertRefused(client.post(empty), 400, "participant"));
        byte[] padded = (good + " ".repeat(17_000)).getBytes(StandardCharsets.UTF_8);
        assertRefused(client.post(BodyPublishers.ofByteArray(padded)), 413, "16384 bytes");
        assertRefused(client.post(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(padded))), 413, "bytes");

        assertThat(study.export("")).isEmpty();
        client.post(good).expect(200);
        assertThat(study.export(""))
                .singleElement()
                .satisfies(row -> assertThat(row)
                        .containsEntry("rank1", mine.at("/options/3").asText())
                        .containsEntry("rank2", mine.at("/options/0").asText())
                        .containsEntry("unranked1", mine.at("/options/1").asText())
                        .containsEntry("side", "4 1")
                        .containsEntry("milliseconds", ""));
    }

    @Test
    void aRatingMustBeOnTheScale() throws IOException {
        StudyClient client = study.serve(BARE + "--task rating");
        JsonNode trial = client.next("p");
        assertRefused(client.answer("p", trial, choice(List.of(0))), 400, "rating");
        assertRefused(client.answer("p", trial, choice(List.of()).put("rating", 8)), 400, "from 1 to 7");
        client.answer("p", trial, choice(List.of()).put("rating", 2.5)).expect(200);
        assertThat(study.export("").get(0)).containsEntry("similarity", "2.5");
    }

    @Test
    void idsAndLinksHaveLimits() throws IOException {
        StudyClient client = study.serve(BARE);
        assertRefused(client.get("api/next"), 400, "participant");
        assertRefused(client.get("api/next?participant=" + "x".repeat(129)), 400, "128");
        assertRefused(client.get("api/next?participant=a%0Ab"), 400, "control");
        assertRefused(client.get("api/next?PROLIFIC_PID=" + encoded("{{%PROLIFIC_PID%}}")), 400, "placeholder");
        assertRefused(client.get("api/next?workerId=w&note=" + "x".repeat(1001)), 400, "1000");
        String many = String.join(
                "", IntStream.range(0, 21).mapToObj(i -> "&p" + i + "=1").toList());
        assertRefused(client.get("api/next?workerId=w" + many), 400, "20 parameters");
        assertThat(study.status().path("people")).isEmpty();
    }

    @Test
    void onAFullDiskNothingIsConfirmedThatIsNotStored() throws IOException {
        StudyClient client = study.serve(BARE + "--trials 500");
        client.next("p");
        Disk disk = new Disk(study.running.store());
        disk.fill();
        int confirmed = 0;
        JsonNode trial = client.next("p");
        for (; client.answer("p", trial, choice(List.of(0))).status() == 200; confirmed++) {
            trial = client.next("p");
        }
        client.answer("p", trial, choice(List.of(0))).expect(503);
        assertThat(study.export("")).hasSize(confirmed);
        assertThat(study.warnings).singleElement().asString().contains("disk is full");
        assertThat(study.status().at("/warnings/0").asText()).contains("disk is full");

        disk.mend();
        assertThat(client.next("p")).isEqualTo(trial);
        client.answer("p", trial, choice(List.of(0))).expect(200);
        assertThat(study.export("")).hasSize(confirmed + 1);
    }

    @Test
    void thePlaceOfSomeoneWhoLeftIsFreedButTheirLastAnswerIsKept() throws IOException {
        StudyClient client = study.serve(BARE + "--trials 3 --places 2");
        client.finish("done", StudyClient::firstOptions);
        JsonNode left = client.next("left");
        assertRefused(client.get("api/next?participant=late"), 403, "places");
        assertThat(client.get("api/study?participant=late")
                        .json()
                        .path("standing")
                        .asText())
                .isEqualTo("full");

        study.clockAhead = Duration.ofMinutes(31);
        client.next("late");
        assertRefused(client.get("api/next?participant=later"), 403, "places");
        client.answer("left", left, choice(List.of(0))).expect(200);
        assertRefused(client.get("api/next?participant=left"), 403, "away");
        assertThat(client.next("done").has("code")).isTrue();

        study.clockAhead = Duration.ofMinutes(62);
        assertThat(client.next("left").path("position").asInt()).isOne();
        assertRefused(client.get("api/next?participant=later"), 403, "places");
    }

    @Test
    void newcomersAreAdmittedAtALimitedRate() throws IOException {
        study.serve(BARE);
        study.set("arrivals_per_minute", "2");
        StudyClient client = study.serve("");
        List.of("a", "b", "a").forEach(client::next);
        assertRefused(client.get("api/next?participant=c"), 429, "Try again");
        study.clockAhead = Duration.ofSeconds(61);
        client.next("c");
    }

    @Test
    void participantsReachNeitherTheDashboardNorTheFolder() throws IOException {
        StudyClient client = study.serve(BARE);
        for (String route : List.of("", "/status", "/report", "/answers.csv", "/people.csv")) {
            assertRefused(client.get("dashboard" + route), 403, "token");
            assertRefused(client.get(study.dashboard(route) + "0"), 403, "token");
        }
        for (String file : List.of("study.toml", "answers.sqlite", "items/texts.csv", "items/", "assets/")) {
            client.get(file).expect(404);
        }
        for (String escape : List.of("items/..%2Fstudy.toml", "assets/%2E%2E/%2E%2E/design/study.toml")) {
            assertThat(client.get(escape).status()).isBetween(400, 404);
        }
        assertThat(client.get("").http().headers().firstValue("Content-Security-Policy"))
                .hasValueSatisfying(policy -> assertThat(policy).contains("default-src 'self'"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "%SURVEY_CODE%",
                "%ACCESS%",
                "${e://Field/PROLIFIC_PID}",
                "{{%PROLIFIC_PID%}}",
                "${workerId}",
                "[id]",
                "<ID>",
                "undefined"
            })
    void anIdThatWasNotFilledInEnrolsNobody(String id) throws IOException {
        StudyClient client = study.serve(BARE);
        assertThat(client.get("api/next?STUDY_ID=s&PROLIFIC_PID=" + encoded(id))
                        .expect(400)
                        .json()
                        .path("reason")
                        .asText())
                .isEqualTo("bad-link");
        assertThat(study.status().path("people")).isEmpty();
    }

    @Test
    void oneStudysCodeIsNotGivenForAnother() throws IOException {
        StudyClient client = study.serve(BARE + "--trials 1");
        client.get("api/next?PROLIFIC_PID=p&STUDY_ID=first").expect(200);
        client.answer("p", client.get("api/next?PROLIFIC_PID=p&STUDY_ID=second").json(), choice(List.of(0)))
                .expect(200);
        assertThat(client.get("api/next?PROLIFIC_PID=p&STUDY_ID=second").json().has("code"))
                .isTrue();
        assertRefused(client.get("api/next?PROLIFIC_PID=p&STUDY_ID=third"), 403, "only once");
        assertThat(study.export("").get(0)).containsEntry("link_STUDY_ID", "second");
    }

    @Test
    void thePreviewStoresNothingAndTakesNoPlace() throws IOException {
        StudyClient client = study.serve(BARE + "--trials 1 --places 0");
        String next = "api/next?participant=me&" + study.preview();
        client.post(
                        "api/answers?" + study.preview(),
                        "{'participant': 'me', 'choice': [0], 'trial': "
                                + client.get(next).json().path("trial") + "}")
                .expect(200);
        assertThat(client.get(next).json().has("code")).isTrue();
        assertRefused(client.get(next + "0"), 400, "not the preview's link");
        assertRefused(client.get(next + "&PROLIFIC_PID=paid"), 400, "stores nothing");
        assertThat(study.status().path("people")).isEmpty();
    }

    @Test
    void everyErrorIsJson() throws IOException {
        StudyClient client = study.serve(BARE);
        assertRefused(client.get("api/nothing"), 404, "Not Found");
        assertRefused(client.get("api/answers"), 405, "Not Allowed");
        assertRefused(client.get("api/next?participant=" + "x".repeat(9000)), 414, "Too Long");
        assertRefused(client.get("api/next", "Cookie", "x".repeat(9000)), 431, "Too Large");
    }

    private static void assertRefused(Response response, int status, String reason) {
        response.expectRefusal(status, reason);
    }
}
