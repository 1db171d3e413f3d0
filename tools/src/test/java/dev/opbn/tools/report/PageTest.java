package dev.opbn.tools.report;

import static dev.opbn.tools.report.Reports.ANSWERS;
import static dev.opbn.tools.report.Reports.OF_A_LINE;
import static dev.opbn.tools.report.Reports.OF_SHAPES;
import static dev.opbn.tools.report.Reports.SHAPES;
import static dev.opbn.tools.report.Reports.TRAINER;
import static dev.opbn.tools.report.Reports.sources;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.Model;
import dev.opbn.analysis.Dimensions;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.Oracles;
import dev.opbn.evaluation.Score;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Variant;
import dev.opbn.tools.cli.output.Numbers;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What the page says, for each kind of model. */
class PageTest extends InBrowsers {
    @Test
    void fitsAPhone() {
        open("shapes", PHONE, Reports::ofShapes);
        assertThat(browser.texts("nav a"))
                .containsExactly("Summary", "Maps", "Dimensions", "Masks", "Pictures", "Surprises", "Training");
        assertThat((Long) browser.script("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(PHONE);
        assertThat((Long) browser.script(
                        "return Math.ceil(document.querySelector('nav a:last-child').getBoundingClientRect().right)"))
                .isLessThanOrEqualTo(PHONE);
        assertThat(browser.find("#score-table .interval").isDisplayed()).isTrue();
    }

    @Test
    void eachDimensionShowsTheItemsAtItsEnds() {
        open("shapes", LAPTOP, Reports::ofShapes);
        Dimensions dimensions = Dimensions.of(
                OF_SHAPES,
                OF_SHAPES.embed(SHAPES.items()),
                OF_SHAPES.questions().get(1));
        click("#axes-question label:nth-child(2)");
        assertThat(browser.titles("#axes-list > li:first-child .end:last-child canvas"))
                .isEqualTo(dimensions.get(1).highest(6).stream()
                        .map(dimensions.ids()::get)
                        .toList());
    }

    @Test
    void theModelAloneIsEnough() {
        open("alone", LAPTOP, () -> sources(OF_SHAPES, null, null));
        assertThat(browser.texts("nav a"))
                .containsExactly("Summary", "Maps", "Dimensions", "Masks", "Pictures", "Training");
        assertThat(browser.texts("#gallery h3")).containsExactly("Moving one attribute", "Draws from the prior");
        assertThat(browser.find("#map-intro").getText()).contains("the model's own redrawings");
        click("#projection label:last-child");
        assertThat(browser.find("#map-caption").getText()).contains("Both axes have the same scale");
        double accuracy = OF_SHAPES
                .summary()
                .heldOut()
                .get(0)
                .model()
                .overall()
                .accuracy()
                .value();
        assertThat(browser.find("#lead").getText())
                .contains(String.format(Locale.ROOT, "%.1f%% of the time", 100 * accuracy));
    }

    @Test
    void idsAloneAndOneQuestionLeaveNoEmptyFrame() {
        open(
                "ids",
                LAPTOP,
                () -> sources(
                        TRAINER.train(Oracles.simulate(SHAPES.attributes(), List.of("shape"), 300, 0, 1)), null, null));
        assertThat(browser.texts("nav a")).containsExactly("Summary", "Maps", "Dimensions", "Training");
        assertThat(browser.texts("#question label, #scores, #calibration")).isEmpty();
        assertThat(browser.texts("#curves h3")).isEmpty();
        assertThat(browser.texts("#training-intro")).singleElement().asString().contains(" draws ", "R-hat is ");
    }

    @Test
    void aPlainVaeHasNoMasksAndNoTransfer() {
        open(
                "vae",
                LAPTOP,
                () -> sources(
                        TRAINER.with(Setting.VARIANT, Variant.VAE).train(SHAPES.items(), Judgments.none()),
                        SHAPES.items(),
                        null));
        assertThat(browser.texts("nav a")).containsExactly("Summary", "Maps", "Dimensions", "Pictures", "Training");
        assertThat(browser.texts("#gallery h3")).containsExactly("Reconstructions", "Draws from the prior");
    }

    @Test
    void metricLearningHasNoPicturesAndNoUncertainty() {
        open(
                "metric",
                LAPTOP,
                () -> sources(
                        TRAINER.with(Setting.VARIANT, Variant.METRIC).train(SHAPES.items(), ANSWERS), null, null));
        assertThat(browser.texts("nav a")).containsExactly("Summary", "Maps", "Dimensions", "Training");
        assertThat(browser.find("#inspector").getText())
                .contains("Nearest items")
                .doesNotContain("uncertain");
    }

    @Test
    void aLargeModelShowsASampleAndSaysSo() {
        AnnotatedItems table = Reports.table(MappedItems.LIMIT + 500);
        open(
                "large",
                LAPTOP,
                () -> sources(
                        TRAINER.train(table.items(), Oracles.simulate(table.attributes(), List.of("first"), 300, 0, 1)),
                        null,
                        null));
        assertThat(browser.find("#map-intro").getText()).contains("random sample of 2,500 of the 3,000 items");
        assertThat(browser.texts("nav a")).contains("Features");
    }

    @Test
    void usersTextStaysText() {
        String markup = "</script><!--<img src=x onerror=alert(1)>{{content}}\"./js/main.js\"$1 é\\";
        Judgments.Builder builder = Judgments.builder();
        Random random = new Random(1);
        for (int row = 0; row < 400; row++) {
            int[] items = random.ints(0, 8).distinct().limit(3).toArray();
            builder.add(markup + row % 2, markup + items[0], markup + items[1], markup + items[2], markup + row % 3);
        }
        Judgments answers = builder.build();
        List<String> ids = answers.ids();
        Items items = Items.ofIds(ids).withLabels(Map.of(markup, ids));
        open(
                "markup",
                LAPTOP,
                () -> Reports.disclosing(
                        sources(
                                TRAINER.with(Setting.RELIABILITY, true)
                                        .with(Setting.MASK_BY, "annotator")
                                        .train(answers),
                                items,
                                answers),
                        markup));
        type("#search input", markup + 5, Keys.ENTER);
        colourBy(markup);

        assertThat(chosen()).isEqualTo(markup + 5);
        assertThat(browser.texts("nav a"))
                .containsExactly(
                        "Summary", "Maps", "Dimensions", "Masks", "Annotators", "Groups", "Surprises", "Training");
        assertThat(browser.texts("#question label")).containsExactly(markup + 0, markup + 1);
        assertThat(browser.texts("#legend button")).containsExactlyInAnyOrderElementsOf(ids);
        assertThat(browser.texts("#annotator-table tbody th"))
                .containsExactlyInAnyOrder(markup + 0, markup + 1, markup + 2);
        assertThat(browser.texts("#group-map tbody th")).hasSize(4).contains(markup + 2);
        assertThat(browser.texts("img")).isEmpty();
    }

    @Test
    void noNameIsCutOff() {
        for (int width : List.of(PHONE, LAPTOP)) {
            open("long-names", width, Reports::withLongNames);
            colourBy(Reports.LONG + "label");
            assertThat(browser.texts("#legend button, #inspector li, #surprise-list .item"))
                    .hasSizeGreaterThan(12);
            assertThat(browser.strings("""
                    const clips = (one) => getComputedStyle(one).overflowX === "hidden" && one.scrollWidth > one.clientWidth;
                    const juts = (one) => !one.closest(".scroll") && one.getBoundingClientRect().right > innerWidth;
                    return [...document.querySelectorAll("main *")].filter((one) => clips(one) || juts(one))
                        .map((one) => one.outerHTML.slice(0, 80));""")).isEmpty();
        }
    }

    @Test
    void figuresAreRoundedAsOnTheCommandLine() {
        open("shapes", LAPTOP, Reports::ofShapes);
        // Every other one lies halfway between two figures, or as near to that as a double can.
        List<Double> shares = DoubleStream.concat(
                        IntStream.rangeClosed(0, 2000).mapToDouble(right -> right / 2000.0), DoubleStream.of(0.9204999))
                .boxed()
                .toList();
        String module = "import {percent} from 'parts/words'; answer(" + ScriptJson.of(shares) + ".map(percent));";
        assertThat(browser.strings("""
                const script = Object.assign(document.createElement("script"), {type: "module", text: arguments[0]});
                return new Promise((resolve) => {
                  window.answer = resolve;
                  document.body.append(script);
                });""", module))
                .isEqualTo(shares.stream().map(Numbers::percent).toList());
    }

    @Test
    void photosKeepTheirShape() throws IOException {
        Path photos = Files.createDirectories(folder.resolve("photos"));
        ImageIO.write(
                new BufferedImage(30, 90, BufferedImage.TYPE_INT_RGB),
                "png",
                photos.resolve("tall.png").toFile());
        ImageIO.write(
                new BufferedImage(400, 200, BufferedImage.TYPE_INT_RGB),
                "png",
                photos.resolve("wide.png").toFile());
        open(
                "photos",
                PHONE,
                () -> new Sources(OF_SHAPES, Items.read(photos, OF_SHAPES.itemOptions()), null, null, photos));

        String proportions = """
                return [...document.querySelectorAll(`canvas[title^="${arguments[0]}"]`)]
                    .map((one) => one.getBoundingClientRect()).map(({width, height}) => (width / height).toFixed(1))""";
        assertThat(browser.strings(proportions, "tall.png"))
                .hasSizeGreaterThan(3)
                .containsOnly("0.3");
        assertThat(browser.strings(proportions, "wide.png"))
                .hasSizeGreaterThan(3)
                .containsOnly("2.0");
    }

    @Test
    void eachKindOfAnswerGetsItsMeasureAndItsSurprises() {
        Judgments answers = Reports.everyKind();
        open("kinds", PHONE, () -> sources(OF_A_LINE, null, answers));
        Score heldOut = OF_A_LINE.summary().heldOut().get(0).model().overall();
        assertThat(browser.find("#lead").getText())
                .contains(Numbers.percent(heldOut.accuracy().value()) + " of the time")
                .contains("Spearman correlation of "
                        + String.format(
                                Locale.ROOT, "%.3f", heldOut.correlation().value()))
                .doesNotContain("nothing");

        click("#scoring label:last-child");
        Score given = OF_A_LINE.embedding().evaluate(answers).overall();
        assertThat(browser.find("#score-table").getText()).contains("ceiling", Numbers.percent(given.noiseCeiling()));
        assertThat(browser.texts("#facts div"))
                .anyMatch(fact ->
                        fact.matches("dimensions? needed" + OF_A_LINE.dimensionsNeeded(Judgments.DEFAULT_QUESTION)));
        assertThat(browser.texts("#score-table strong"))
                .containsExactly(
                        Numbers.percent(given.accuracy().value()),
                        String.format(Locale.ROOT, "%.3f", given.correlation().value()));
        assertThat(browser.find("#surprise-list").getText()).contains("Rated", "Expected", " pile");
        assertThat(browser.find("main").getText()).doesNotContain("NaN", "undefined", "null");
    }

    @Test
    void theAnswersGiveEllipsesPeopleAndATestOfTheirGroups() {
        Judgments answers = Reports.twoGroups();
        openWritten("groups", PHONE, file -> {
            // The model knows one more item than the given answers name.
            Model model = TRAINER.train(
                    answers.plus(Judgments.builder().add("extra", "i0", "i11").build()));
            Sources sources = Reports.disclosing(sources(model, null, answers));
            Report.write(sources, Analyses.of(answers, "group"), file);
        });
        assertThat(browser.texts("nav a")).contains("People", "Comparison").doesNotContain("Annotators");
        assertThat(browser.texts("#people-table tbody tr"))
                .hasSize(13)
                .first()
                .asString()
                .startsWith("careless" + "careless");
        assertThat(browser.find("#people-intro").getText()).contains("1 should be excluded");
        assertThat(browser.find("#comparison-intro").getText()).contains("They differ");
        assertThat((Long) browser.script("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(PHONE);

        browser.script("""
                const context = document.getElementById("map").getContext("2d");
                context.clearRect = () => (window.ellipses = new Set());
                context.ellipse = (x, y) => ellipses.add(`${x} ${y}`);""");
        click("#projection label:last-child");
        assertThat(browser.script("return ellipses.size")).isEqualTo(13L);
        assertThat(browser.find("#map-caption").getText()).contains("from the posterior", "Two dimensions are");
    }

    @Test
    void aModelThatLearnedNothingSaysSoAndBlamesNobody() {
        open("noise", LAPTOP, () -> sources(Reports.ofNoise(0.3), null, null));
        assertThat(browser.find("#lead").getText()).startsWith("The model has learned nothing");
        assertThat(browser.find("main").getText()).contains("none should be excluded");

        open("unchecked-noise", LAPTOP, () -> sources(Reports.ofNoise(0), null, null));
        assertThat(browser.texts(".verdict.unreliable")).isEmpty();
        assertThat(browser.find("#annotator-intro").getText()).contains("none should be excluded");

        open("shapes", LAPTOP, Reports::ofShapes);
        assertThat(browser.find("#lead").getText()).doesNotContain("nothing");
    }
}
