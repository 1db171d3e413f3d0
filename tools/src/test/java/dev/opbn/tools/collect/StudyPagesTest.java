package dev.opbn.tools.collect;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.opbn.tools.collect.store.Disk;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The way through a study, and the dashboard. */
class StudyPagesTest extends InABrowser {
    private static final String MARKUP = "<img src=x onerror=document.title='run'>";

    @Test
    void theWholeWayCanBeGoneByTabAndEnter() throws IOException {
        study.serve(WORDS + "--trials 2 --practice 1 --catch 0 --question a=A? --question b=B?"
                + " --completion-code DONE --completion-url https://example.org/{code}");
        study.set("consent", "\"Do you **agree**? <script>x</script>\"");
        study.set("debrief", "\"It was about *words*.\"");
        study.serve("");
        open("?PROLIFIC_PID=pid&STUDY_ID=s", Screen.LAPTOP);
        awaitText("[data-open] .sheet .prose p", "Do you agree? <script>x</script>");
        browser.press(Keys.TAB, Keys.TAB, Keys.ENTER);
        awaitText("h1", "You are not taking part");
        assertThat(browser.find(".sheet").getText()).contains("return your submission");
        assertThat(study.status().path("people")).isEmpty();
        press("Go back");
        List<List<String>> sheetsBefore =
                List.of(List.of("I agree to take part", "Start"), List.of("Continue"), List.of("Continue"));
        for (int position = 0; position < 3; position++) {
            if (position == 2) {
                awaitText("h1", "A new question");
                open("?PROLIFIC_PID=pid&STUDY_ID=s", Screen.LAPTOP);
            }
            for (String button : sheetsBefore.get(position)) {
                awaitText("[data-open] .sheet button", button);
                browser.press(Keys.TAB, Keys.ENTER);
            }
            awaitTrial(position);
            assertThat(browser.find("h1:focus").getAccessibleName())
                    .matches(List.of("Practice 1 of 1", "1 of 2", "2 of 2").get(position) + "\\. [AB]\\?");
            assertThat(browser.find("button.card").getAccessibleName()).matches("w\\d+");
            assertThat(browser.texts("#spoken"))
                    .containsExactly(
                            "Reference: " + browser.texts(".anchor .card").get(0));
            browser.press(Keys.TAB, Keys.TAB, Keys.ENTER);
        }
        awaitText("#code", "DONE");
        browser.script("navigator.clipboard.writeText = () => Promise.reject()");
        press("Copy the code");
        awaitText("[role=status]", "could not be copied");
        assertInPage("String(getSelection()) === 'DONE'");
        assertThat(browser.texts(".prose em")).containsExactly("words");
        assertThat(browser.find("a.button").getDomAttribute("href")).isEqualTo("https://example.org/DONE");
        assertThat(study.export(""))
                .hasSize(2)
                .allSatisfy(row -> assertThat(row)
                        .containsAllEntriesOf(Map.of("annotator", "pid", "side", "right", "link_STUDY_ID", "s")));
    }

    @Test
    void aReloadARestartAndAFailingDiskLoseNothing() throws IOException {
        study.serve(BARE + "--trials 2 --completion-code DONE");
        open("", Screen.PHONE);
        press("Start");
        awaitTrial(0);
        List<String> shown = browser.texts(".card");
        open("", Screen.PHONE);
        awaitTrial(0);
        assertThat(browser.texts(".card")).isEqualTo(shown);

        study.close();
        browser.press(Keys.ARROW_RIGHT);
        awaitText("#trouble", "has not been saved yet");
        study.serve("");
        awaitTrial(1);

        Disk disk = new Disk(study.running.store());
        disk.refuseEveryWrite();
        browser.press(Keys.ARROW_LEFT);
        awaitText("#trouble", "has not been saved yet");
        open("", Screen.PHONE);
        awaitText("#trouble", "has not been saved yet");
        assertThat(study.export("")).hasSize(1);
        disk.mend();
        awaitText("#code", "DONE");
        assertThat(study.export("")).extracting(row -> row.get("side")).containsExactly("right", "left");
        assertThat(study.status().path("people")).hasSize(1);
    }

    @Test
    void markupStaysTextOnBothPages() throws IOException {
        Files.write(
                workspace.path("words.txt"),
                IntStream.range(0, 3).mapToObj(i -> MARKUP + i).toList());
        study.serve(BARE + "--question <b>=<i>Which?</i>");
        open("?workerId=" + StudyClient.encoded(MARKUP) + "&note=" + StudyClient.encoded(MARKUP), Screen.PHONE);
        press("Start");
        awaitTrial(0);
        assertThat(browser.texts(".card > span")).hasSize(3).allMatch(text -> text.startsWith(MARKUP));
        assertThat(browser.texts("#prompt")).containsExactly("<i>Which?</i>");
        assertThat(browser.texts("img, b, i")).isEmpty();

        open(study.dashboard(""), Screen.PHONE);
        awaitText("#people th", MARKUP);
        assertThat(browser.texts("#people td")).contains("note=" + MARKUP);
        assertThat(browser.texts("img, b, i")).isEmpty();
    }

    @Test
    void theDashboardShowsPeopleAndTheCurveAndOpensTheReport() throws IOException {
        StudyClient client = study.serve(WORDS + "--trials 120 --catch 2 --places 5");
        client.next("left");
        study.clockAhead = Duration.ofHours(1);
        client.finish("done", new SimulatedMind(new Random(1))::answer);
        ServedStudy.await("a score", () -> study.status().path("fits").size() > 0);
        for (Screen screen : Screen.values()) {
            open(study.dashboard(""), screen);
            awaitText("#latest", "scored on");
            assertThat(browser.texts("#figures dd")).containsExactly("2", "0", "1 of 5", "122", "100%", "0.9 s");
            assertThat(browser.texts("#people td")).contains("Finished", "122 of 122", "2 of 2", "Left");
            assertThat(browser.texts("#curve circle")).isNotEmpty();
            screenshot("dashboard");
            assertThat(browser.script("return document.documentElement.scrollWidth <= innerWidth"))
                    .isEqualTo(true);
        }
        open(browser.find("#report").getDomAttribute("href"), Screen.LAPTOP);
        browser.await("the report", () -> !browser.texts("nav a").isEmpty());
        assertThat(browser.find("#lead").getText()).contains("On the test answers");
    }

    @Test
    void aDoubleTapNeitherSkipsTheInstructionsNorAnswersATrial() throws IOException {
        study.serve(BARE + "--trials 2");
        study.set("consent", "'Agree?'");
        study.serve("");
        open("?participant=p", Screen.PHONE);
        for (String expected : List.of(".sheet .aside", ".trial[data-position='0']", ".trial[data-position='1']")) {
            awaitText("[data-open] button", "");
            // The second tap lands in the frame in which the next screen appears.
            browser.script("""
        const tap = () => document.querySelector("main button").click();
        new MutationObserver((_, watch) => (watch.disconnect(), tap())).observe(document.querySelector("main"), {childList: true});
        tap();""");
            awaitText("[data-open] " + expected, "");
        }
        assertThat(study.export("")).hasSize(1);
    }

    @Test
    void anAnswerThatWasNotStoredIsSaidToBeSo() throws IOException {
        StudyClient client = study.serve(BARE + "--trials 3");
        study.export("--backup ~/copy");
        client.answer("p", begin(Screen.PHONE), "'choice': [0]").expect(200);
        browser.press(Keys.ARROW_RIGHT);
        awaitText(".sheet", "already answered that screen in another window");
        screenshot("not-saved");
        press("Continue");
        awaitTrial(1);

        study.close();
        Files.move(workspace.path("study"), workspace.path("lost"));
        Files.move(workspace.path("copy"), workspace.path("study"));
        study.serve("");
        browser.press(Keys.ARROW_RIGHT);
        awaitText(".sheet", "no record of that screen");
        press("Continue");
        awaitText("button", "Start");
    }

    @Test
    void aServerThatHangsOrTalksNonsenseIsNamedAndTheAnswerKept() throws IOException, InterruptedException {
        study.serve(BARE + "--trials 1");
        begin(Screen.PHONE);
        study.close();
        HttpServer impostor = HttpServer.create(
                new InetSocketAddress(
                        InetAddress.getLoopbackAddress(),
                        URI.create(study.client.address()).getPort()),
                0);
        BlockingQueue<HttpExchange> requests = new LinkedBlockingQueue<>();
        impostor.createContext("/", requests::add);
        impostor.start();
        try {
            browser.press(Keys.ARROW_RIGHT);
            awaitText("#trouble", "has not been saved yet");
            try (HttpExchange request = requests.take()) {
                request.sendResponseHeaders(200, 0);
                request.getResponseBody()
                        .write("<h1>Log in to the hotel's network</h1>".getBytes(StandardCharsets.UTF_8));
            }
            awaitText(".sheet", "no proper answer");
        } finally {
            impostor.stop(0);
        }
        study.serve("");
        press("Try again");
        awaitEnd();
        assertThat(study.export("").get(0)).containsEntry("side", "right");
    }

    @Test
    void eachWayOutSaysWhatIsTrueAndWhatToDo() throws IOException {
        study.serve(BARE + "--places 1");
        study.set("consent", "'Agree?'");
        StudyClient client = study.serve("");
        open("?PROLIFIC_PID=&STUDY_ID=s", Screen.PHONE);
        awaitText("h1", "This link is not complete");
        open("?PROLIFIC_PID=%25SURVEY_CODE%25", Screen.PHONE);
        awaitText("h1", "This link is not complete");

        open("?participant=p", Screen.PHONE);
        awaitText("button", "I agree");
        client.next("p");
        press("I do not agree");
        awaitText("h1", "You have already begun");

        study.clockAhead = Duration.ofHours(1);
        open("?participant=late", Screen.PHONE);
        press("I agree");
        client.next("quick");
        press("Start");
        awaitText("h1", "This study is full");
        assertThat(browser.find(".sheet").getText()).contains("return your submission");
        screenshot("full");
    }

    @Test
    void everyWordCanBeReplacedAndArabicRunsFromTheRight() throws IOException {
        study.serve(Stimuli.write(workspace, "audio", 3)
                + "--trials 1 --practice 0 --catch 0 --title عنوان --question a=أيهما؟ --completion-code 1234");
        study.set("language", "'ar'");
        Path toml = workspace.path("study/study.toml");
        Files.writeString(
                toml,
                Files.readString(toml)
                        .replaceAll("(?m)^# (words\\.\\w+) = .*", "$1 = 'نص عربي قصير.'")
                        .replaceFirst("(?s)instructions = \"{3}.*?\"{3}", ""));
        study.append("[[form]]", "name = 'age'", "prompt = 'كم عمرك؟'", "range = [18, 120]");
        open("?" + study.preview(), Screen.PHONE);
        assertInPage("document.documentElement.lang === 'ar' && document.dir === 'rtl'");
        List<String> steps = List.of(
                ".actions .quiet",
                ".actions :last-child:enabled",
                ".aside ~ .actions button",
                "form button",
                "form button",
                ".confirm .quiet",
                ".pick:enabled",
                "#code");
        for (int i = 0; i < steps.size(); i++) {
            awaitText("[data-open] " + steps.get(i), "");
            assertThat(
                            browser.strings(
                                    "return [document.body.innerText, ...[...document.querySelectorAll('[aria-label]')].map(one => one.ariaLabel)]"))
                    .noneMatch(text -> text.matches("(?s).*[A-Za-z].*"));
            if (i == 4) {
                screenshot("arabic-form");
                browser.type("form input", "٣٠");
            }
            if (i == 6) {
                screenshot("arabic-triplet");
                assertInPage("document.querySelector('.options .card').getBoundingClientRect().left < 100");
            }
            browser.click(steps.get(i));
        }
        assertThat(study.status().path("people")).isEmpty();
    }

    @Test
    void thePeopleTableMarksHasteSortsAndKeepsASelection() throws IOException {
        StudyClient client = study.serve(BARE + "--trials 12");
        String id = "5f8a1b2c3d4e5f6a7b8c9d0e";
        client.finish(id, trial -> StudyClient.firstOptions(trial).put("milliseconds", 150));
        client.next("a");
        client.next("z");
        open(study.dashboard(""), Screen.PHONE);
        awaitText("#people", id);
        assertThat(browser.texts("#people .failing")).containsExactly("0.1 s", "100%");
        assertInPage(
                "[...document.querySelectorAll('#people th')].every(cell => cell.scrollWidth <= cell.clientWidth)");
        browser.click("thead button");
        assertThat(browser.texts("#people th")).containsExactly(id, "a", "z");
        browser.script("getSelection().selectAllChildren(document.querySelector('#people th'))");
        client.next("0");
        awaitText("#figures dd", "4");
        assertInPage("String(getSelection()) === '" + id + "'");
    }

    @Test
    void theDashboardsReportPlaysTheChosenClip() throws IOException {
        StudyClient client = study.serve(Stimuli.write(workspace, "audio", 4) + "--task sort");
        for (String person : List.of("a", "b", "c")) {
            client.answer(person, client.next(person), "'piles': [[0, 1], [2, 3]]")
                    .expect(200);
        }
        ServedStudy.await("a report", () -> study.status().path("hasReport").asBoolean());
        open(study.dashboard("/report"), Screen.PHONE);
        awaitText("#inspector .item", "");
        browser.click("#inspector .item");
        browser.await(
                "the clip's end",
                () -> browser.script("return document.querySelector('#inspector audio').ended")
                        .equals(true));
        assertInPage(
                "[...document.querySelectorAll('nav a')].every(tab => tab.getBoundingClientRect().right <= innerWidth)");
        screenshot("report-of-sounds");
    }
}
