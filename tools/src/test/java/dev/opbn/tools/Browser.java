package dev.opbn.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.Point;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.bidi.module.Network;
import org.openqa.selenium.bidi.module.Script;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A headless browser. Both it and its driver are named to Selenium, which therefore downloads nothing. */
public final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final int SWIPE_STEPS = 6;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    public enum Engine {
        CHROMIUM("chromedriver", "chromium", "chromium-browser", "google-chrome"),
        FIREFOX("geckodriver", "firefox-esr", "firefox");

        private final String driver;
        private final List<String> programs;

        Engine(String driver, String... programs) {
            this.driver = driver;
            this.programs = List.of(programs);
        }
    }

    /** A finger's way, in pixels from the middle of an element. */
    public record Finger(Point from, Point to) {}

    private final RemoteWebDriver driver;
    private final Queue<String> complaints = new ConcurrentLinkedQueue<>();
    private final Queue<String> requests = new ConcurrentLinkedQueue<>();

    private Browser(RemoteWebDriver driver) {
        this.driver = driver;
        LogInspector log = new LogInspector(driver);
        log.onConsoleEntry(entry -> complaints.add(entry.getText()));
        log.onJavaScriptException(entry -> complaints.add(entry.getText()));
        new Network(driver)
                .onBeforeRequestSent(event -> requests.add(event.getRequest().getUrl()));
        new Script(driver).addPreloadScript("""
                () => addEventListener("securitypolicyviolation", (event) => console.error(`Blocked ${event.blockedURI}`))""");
    }

    /** Without the browser this skips the tests, or in CI fails them. */
    public static Browser start(Engine engine) {
        Optional<File> program = onPath(engine.programs);
        Optional<File> driver = onPath(List.of(engine.driver));
        boolean found = program.isPresent() && driver.isPresent();
        String lack = "These browser tests need " + engine.programs.get(0) + " and " + engine.driver + " on PATH.";
        if (System.getenv("CI") != null) {
            assertThat(found).as(lack).isTrue();
        } else if (!found) {
            System.err.println(lack + " They are skipped.");
        }
        assumeTrue(found, lack);
        return new Browser(
                switch (engine) {
                    case CHROMIUM -> chromium(program.orElseThrow(), driver.orElseThrow());
                    case FIREFOX -> firefox(program.orElseThrow(), driver.orElseThrow());
                });
    }

    private static RemoteWebDriver chromium(File program, File driver) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(program)
                .enableBiDi()
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--force-prefers-reduced-motion")
                .addArguments(
                        "--disable-quic",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox"); // Chromium will not start as root with it.
        }
        return new ChromeDriver(
                new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
    }

    private static RemoteWebDriver firefox(File program, File driver) {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(program.toPath())
                .enableBiDi()
                .addArguments("-headless")
                .addPreference("ui.prefersReducedMotion", 1)
                .addPreference("dom.w3c_touch_events.enabled", 1);
        return new FirefoxDriver(
                new GeckoDriverService.Builder().usingDriverExecutable(driver).build(), options);
    }

    private static Optional<File> onPath(List<String> names) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .flatMap(folder -> names.stream().map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    public void open(URI page, int width, int height) {
        resize(width, height);
        driver.get(page.toString());
    }

    public void resize(int width, int height) {
        new BrowsingContext(driver, driver.getWindowHandle()).setViewport(width, height);
    }

    public WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    public List<String> texts(String selector) {
        return strings("return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent)", selector);
    }

    public List<String> titles(String selector) {
        return strings("return [...document.querySelectorAll(arguments[0])].map((one) => one.title)", selector);
    }

    public void click(String selector) {
        inView(selector).click();
    }

    /** At some pixels from the element's middle. */
    public void click(String selector, int right, int down) {
        new Actions(driver).moveToElement(inView(selector), right, down).click().perform();
    }

    public void type(String selector, CharSequence... keys) {
        find(selector).sendKeys(keys);
    }

    /** Presses keys, wherever the focus is. */
    public void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    public void drag(String selector, int right, int down) {
        new Actions(driver).dragAndDropBy(inView(selector), right, down).perform();
    }

    public void swipe(String selector, Finger... fingers) {
        PointerInput.Origin element = PointerInput.Origin.fromElement(inView(selector));
        List<Sequence> touches = new ArrayList<>();
        for (Finger finger : fingers) {
            PointerInput input = new PointerInput(PointerInput.Kind.TOUCH, "finger " + touches.size());
            Sequence touch = new Sequence(input, 0)
                    .addAction(input.createPointerMove(Duration.ZERO, element, finger.from))
                    .addAction(input.createPointerDown(0));
            Point step =
                    new Point((finger.to.x - finger.from.x) / SWIPE_STEPS, (finger.to.y - finger.from.y) / SWIPE_STEPS);
            for (int i = 0; i < SWIPE_STEPS; i++) {
                touch.addAction(input.createPointerMove(Duration.ofMillis(20), PointerInput.Origin.pointer(), step));
            }
            touches.add(touch.addAction(input.createPointerUp(0)));
        }
        driver.perform(touches);
    }

    public WebElement inView(String selector) {
        WebElement element = find(selector);
        script("arguments[0].scrollIntoView({block: 'center'})", element);
        return element;
    }

    public Object script(String source, Object... arguments) {
        return driver.executeScript(source, arguments);
    }

    /** The list that a script returns. */
    public List<String> strings(String source, Object... arguments) {
        return ((List<?>) script(source, arguments))
                .stream().map(String::valueOf).toList();
    }

    public void awaitPainting() {
        driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
    }

    public void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("Gave up waiting for " + what + ". The console holds " + complaints());
            }
            LockSupport.parkNanos(Duration.ofMillis(25).toNanos());
        }
    }

    public void screenshot(Path file) throws IOException {
        Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
    }

    /** What reached the console since the last call, and what the page's security policy blocked. */
    public List<String> complaints() {
        return drained(complaints).toList();
    }

    /** What was requested since the last call, but for data URLs. */
    public List<String> requests() {
        return drained(requests).filter(url -> !url.startsWith("data:")).toList();
    }

    private static Stream<String> drained(Queue<String> queue) {
        return Stream.generate(queue::poll).limit(queue.size());
    }

    @Override
    public void close() {
        driver.quit();
    }
}
