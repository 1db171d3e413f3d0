package dev.opbn.tools.collect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.tools.Browser;
import java.io.IOException;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import org.openqa.selenium.Rectangle;

/** Each task with each medium, by pointer on a phone and by keys on a laptop. */
class TaskPagesTest extends InABrowser {
    /** Whether every card is whole on the screen, clear of the others, and as wide as they are. */
    private static final String CARDS_FIT = """
            (boxes => document.documentElement.scrollHeight <= innerHeight && boxes.every(a =>
                a.left >= 0 && a.top >= 0 && a.right <= innerWidth && a.bottom <= innerHeight
                    && a.width >= 80 && Math.abs(a.width - boxes[0].width) < 1
                    && boxes.every(b => a === b || a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top))
            )([...document.querySelectorAll(".options .card")].map(card => card.getBoundingClientRect()))""";

    private static final String NOTHING_SCROLLS =
            "[...document.querySelectorAll('html, .tray, .piles')].every(part => part.scrollHeight <= part.clientHeight && part.scrollWidth <= part.clientWidth)";

    @ParameterizedTest
    @CsvSource({
        "image,triplet,2,side,right",
        "image,odd-one-out,2,side,middle",
        "image,ranking,5 3,side,5 3",
        "image,rating,6,similarity,6",
        "audio,triplet,2,side,right",
        "audio,ranking,5 3,side,5 3",
        "video,odd-one-out,2,side,middle",
        "video,rating,6,similarity,6",
        "audio,odd-one-out,2,side,middle",
        "audio,rating,6,similarity,6",
        "video,triplet,2,side,right",
        "video,ranking,5 3,side,5 3"
    })
    void aChoiceIsMadeByClicksAndByKeys(String media, String task, String keys, String column, String stored)
            throws IOException {
        study.serve(Stimuli.write(workspace, media, 9) + "--trials 2 --practice 0 --catch 0 --task " + task);
        begin(Screen.PHONE);
        assertInPage(CARDS_FIT);
        hearAll(media, keys, () -> press("Play all"));
        screenshot(media + "-" + task);
        for (String key : keys.split(" ", -1)) {
            browser.click(
                    task.equals("rating")
                            ? ".points > :nth-child(" + key + ")"
                            : ".options > :nth-child(" + key + ")" + (media.equals("image") ? "" : " .pick"));
        }
        if (task.equals("ranking")) {
            press("Next");
        }
        awaitTrial(1);
        resize(Screen.LAPTOP);
        assertInPage(CARDS_FIT);
        screenshot(media + "-" + task);
        hearAll(media, keys, () -> browser.press(" "));
        browser.press(task.equals("ranking") ? "51" + Keys.BACK_SPACE + "3" + Keys.ENTER : keys);
        awaitEnd();
        assertThat(study.export("")).hasSize(2).allSatisfy(row -> {
            assertThat(row).containsEntry(column, stored);
            assertThat(Long.parseLong(row.get("milliseconds"))).isPositive();
        });
    }

    private static void hearAll(String media, String keys, Runnable play) {
        if (!media.equals("image")) {
            browser.press(keys.substring(0, 1));
            assertThat(browser.texts(".chosen, .pick:enabled, .points :enabled"))
                    .isEmpty();
            play.run();
            browser.await("every clip", () -> browser.texts(".unheard").isEmpty());
        }
    }

    @Test
    void aClipThatIsCutShortByAnotherIsNotHeard() throws IOException {
        study.serve(Stimuli.write(workspace, "video", 3) + "--trials 1 --practice 0 --catch 0");
        begin(Screen.LAPTOP);
        browser.click("h1");
        assertInPage(
                "(document.querySelectorAll('.play').forEach(play => play.click()), [...document.querySelectorAll('video')].filter(video => !video.paused).length === 1)");
        awaitText(".confirm p", "Still to play to the end: 2");
    }

    @ParameterizedTest
    @CsvSource({"image,40,LAPTOP", "word,40,LAPTOP", "audio,5,LAPTOP", "sentence,6,PHONE"})
    void aSortIsDoneByKeysAloneAndSurvivesAReload(String media, int count, Screen screen) throws IOException {
        study.serve(Stimuli.write(workspace, media, count) + "--task sort");
        begin(screen);
        assertInPage(NOTHING_SCROLLS);
        IntFunction<String> keys =
                i -> i < 3 ? "0" : i == 4 ? "" + Keys.ENTER + Keys.TAB + Keys.ENTER : String.valueOf(1 + i % 3);
        placeByKeys(media, 0, count * 2 / 3, keys);
        screenshot(media + "-sort");
        open("?participant=p", screen);
        awaitTrial(0);
        assertThat(browser.texts(".pile .token")).hasSize(count * 2 / 3);
        placeByKeys(media, count * 2 / 3, count, keys);
        browser.press(Keys.TAB, Keys.ENTER);
        awaitEnd();
        assertThat(study.export("").stream()
                        .collect(Collectors.groupingBy(row -> row.get("pile"), Collectors.counting())))
                .isEqualTo(IntStream.range(0, count)
                        .boxed()
                        .collect(Collectors.groupingBy(i -> String.valueOf(1 + i % 3), Collectors.counting())));
    }

    @ParameterizedTest
    @CsvSource({"image,15,", "word,15,--pile Sweet --pile Sour", "video,3,"})
    void aSortIsDoneByTouch(String media, int count, String piles) throws IOException {
        study.serve(Stimuli.write(workspace, media, count) + "--task sort " + Objects.toString(piles, ""));
        begin(Screen.PHONE);
        assertInPage(NOTHING_SCROLLS);
        dragByFinger(".tray .token", ".pile");
        browser.await("the clip", () -> browser.texts(".pile .unheard").isEmpty());
        if (piles == null) {
            browser.type(".pile input", "Sweet");
        }
        for (int i = 1; i < count; i++) {
            browser.click(".tray .token");
            awaitText(".token[aria-pressed=true]:not(.unheard)", "");
            if (i == count * 2 / 3) {
                screenshot(media + "-sort");
            }
            browser.click(".pile:nth-child(2) .put");
        }
        press("Next");
        awaitEnd();
        assertThat(study.export(""))
                .hasSize(count)
                .filteredOn(row -> row.get("pile").equals("Sweet"))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"image,40,LAPTOP", "word,15,PHONE", "image,15,PHONE", "audio,4,PHONE", "video,4,LAPTOP"})
    void anArrangementIsMadeByTouchMouseAndKeys(String media, int count, Screen screen) throws IOException {
        study.serve(Stimuli.write(workspace, media, count) + "--task arrangement");
        begin(screen);
        assertInPage(NOTHING_SCROLLS);
        int side = browser.find(".square").getSize().width;
        dragByFinger(".tray .token", ".square");
        browser.await("the clip", () -> browser.texts(".square .unheard").isEmpty());
        browser.drag(".square .token", -side / 4, 0);
        browser.click(".tray .token");
        awaitText(".token[aria-pressed=true]:not(.unheard)", "");
        browser.click(".square", side / 4, -side / 4);

        open("?participant=p", screen);
        awaitTrial(0);
        screenshot(media + "-arrangement");
        placeByKeys(
                media,
                2,
                count,
                i -> (i % 4 < 2 ? Keys.ARROW_LEFT : Keys.ARROW_DOWN).toString().repeat(1 + i % 3) + Keys.ENTER);
        browser.press(Keys.TAB, Keys.ENTER);
        awaitEnd();
        assertThat(study.export("").stream()
                        .limit(3)
                        .flatMap(row -> Stream.of(row.get("x"), row.get("y")))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .containsExactly(new double[] {0.25, 0.5, 0.75, 0.25, 0.5, 0.65}, within(0.03));
    }

    /** From the heading, goes through these items of the tray, and plays each first if it is a clip. */
    private static void placeByKeys(String media, int from, int to, IntFunction<String> keys) {
        browser.press(Keys.TAB);
        if (!media.matches("audio|video")) {
            browser.press(IntStream.range(from, to).mapToObj(keys).collect(Collectors.joining()));
            return;
        }
        for (int i = from; i < to; i++) {
            browser.press(" ");
            awaitText(".token:focus:not(.unheard)", "");
            browser.press(keys.apply(i));
        }
    }

    private static void dragByFinger(String from, String to) {
        Point start = middle(from);
        Point end = middle(to);
        browser.swipe(from, new Browser.Finger(new Point(0, 0), new Point(end.x - start.x, end.y - start.y)));
    }

    private static Point middle(String selector) {
        Rectangle box = browser.find(selector).getRect();
        return new Point(box.x + box.width / 2, box.y + box.height / 2);
    }

    @Test
    void tenIsTypedAsTenHoweverSlowlyAndItsButtonFitsAFinger() throws IOException {
        study.serve(BARE + "--trials 3 --task rating");
        study.set("scale", "[0, 10]");
        study.serve("");
        begin(Screen.PHONE);
        assertThat(browser.find(".points button").getSize().width).isGreaterThanOrEqualTo(44);
        browser.press("1");
        awaitText(".confirm p", "Press Enter for 1");
        screenshot("scale-of-11");
        browser.press("0");
        awaitTrial(1);
        browser.press("1", Keys.ENTER);
        awaitTrial(2);
        browser.press("0");
        awaitEnd();
        assertThat(study.export("")).extracting(row -> row.get("similarity")).containsExactly("10", "1", "0");
    }

    @Test
    void aLongRankingKeepsItsReferenceInSightAndTakesTwoDigits() throws IOException {
        study.serve(Stimuli.write(workspace, "sentence", 13)
                + "--trials 1 --practice 0 --catch 0 --task ranking --options 12");
        begin(Screen.PHONE);
        browser.press("12");
        browser.script("scrollTo(0, 1500)");
        assertInPage("scrollY === 1500 && document.querySelector('.anchor').getBoundingClientRect().top >= 0");
        screenshot("sentence-ranking");
        browser.press("1", Keys.ENTER, Keys.ENTER);
        awaitEnd();
        assertThat(study.export("").get(0)).containsEntry("side", "12 1");
    }

    @Test
    void noneOfThreeLongTextsIsSingledOut() throws IOException {
        study.serve(Stimuli.write(workspace, "sentence", 3) + "--practice 0 --catch 0 --task odd-one-out");
        begin(Screen.LAPTOP);
        String alike =
                "new Set([...document.querySelectorAll('.card')].map(card => card.getBoundingClientRect().%s)).size === 1";
        assertInPage(alike.formatted("top"));
        screenshot("sentence-odd-one-out");
        resize(Screen.PHONE);
        assertInPage(alike.formatted("left"));
        screenshot("sentence-odd-one-out");
    }
}
