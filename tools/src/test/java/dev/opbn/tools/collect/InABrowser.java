package dev.opbn.tools.collect;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.tools.Browser;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.openqa.selenium.WebElement;

/** A study in a real browser, which must keep its console clean and ask no other server. Screenshots go to target/screenshots. */
abstract class InABrowser extends StudyFixture {
    /** The size of a window. */
    enum Screen {
        PHONE(390, 740),
        LAPTOP(1366, 700);

        final int width;
        final int height;

        Screen(int width, int height) {
            this.width = width;
            this.height = height;
        }
    }

    static Browser browser;

    @BeforeAll
    static void startBrowser() {
        browser = Browser.start(Browser.Engine.CHROMIUM);
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }

    @AfterEach
    void nothingCameFromElsewhere() {
        assertThat(browser.requests())
                .allMatch(url -> url.replaceFirst("^blob:", "").startsWith("http://127.0.0.1:"));
        browser.open(URI.create("about:blank"), Screen.PHONE.width, Screen.PHONE.height);
        assertThat(browser.complaints()).isEmpty();
        browser.requests();
    }

    void open(String route, Screen screen) {
        browser.open(URI.create(study.client.address() + route), screen.width, screen.height);
    }

    /** Opens the first trial of someone who is past the instructions. */
    JsonNode begin(Screen screen) {
        JsonNode trial = study.client.next("p");
        open("?participant=p", screen);
        awaitTrial(0);
        return trial;
    }

    static void resize(Screen screen) {
        browser.resize(screen.width, screen.height);
        browser.awaitPainting();
    }

    static void press(String label) {
        String buttons = "[data-open] :is(button, a.button)";
        awaitText(buttons, label);
        ((WebElement) browser.script(
                        "return [...document.querySelectorAll(arguments[0])].find(one => one.textContent.includes(arguments[1]))",
                        buttons,
                        label))
                .click();
    }

    static void awaitText(String selector, String text) {
        browser.await(
                text + " in " + selector,
                () -> browser.texts(selector).stream().anyMatch(found -> found.contains(text)));
    }

    static void awaitTrial(int position) {
        awaitText("[data-open] .trial[data-position='" + position + "']", "");
    }

    static void awaitEnd() {
        awaitText("#code", "");
    }

    static void assertInPage(String expression) {
        assertThat(browser.script("return " + expression)).as(expression).isEqualTo(true);
    }

    static void screenshot(String name) throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "screenshots"));
        browser.screenshot(folder.resolve(name + "-" + browser.script("return innerWidth") + ".png"));
    }
}
