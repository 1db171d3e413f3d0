package dev.opbn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.analysis.Person;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Annotator;
import dev.opbn.settings.Setting;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Simulated annotators, named for how they answer. */
class CrowdTest {
    private static final Toy TOY = Toy.of(60, 1);
    private static final Trainer TRAINER =
            Toy.trainer().with(Setting.VALIDATION, 0.0).with(Setting.STEPS, 800);

    @Test
    void reliabilityTellsCarefulFromRandomFromBackwards() {
        Judgments.Builder builder = Judgments.builder();
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            for (String careful : List.of("careful-1", "careful-2", "careful-3", "careful-4")) {
                TOY.answer(builder, "size", 0, 0.05, careful, random);
            }
            TOY.answer(builder, "size", 0, 0.5, "random", random);
            TOY.answer(builder, "size", 0, 0.95, "backwards", random);
        }
        TOY.answer(builder, "size", 0, 0, "newcomer", random);
        Model model = TRAINER.train(TOY.items(), builder.build());
        Map<String, Annotator> crowd =
                model.annotators().stream().collect(Collectors.toMap(Annotator::name, Function.identity()));
        assertThat(crowd.values())
                .filteredOn(Annotator::isUnreliable)
                .extracting(Annotator::name)
                .containsExactly("backwards");
        // So few answers for each item cannot tell guessing from a view of one's own.
        assertThat(crowd.get("random").verdict()).isEqualTo(Person.Verdict.UNCLEAR);
        assertThat(crowd.get("backwards").reliability()).isLessThan(-0.5);
        assertThat(crowd.get("random").reliability()).isBetween(-0.25, 0.25);
        assertThat(crowd.get("newcomer").reliability()).isBetween(0.7, 1.4);
        assertThat(crowd.get("newcomer").sd())
                .isGreaterThan(2 * crowd.get("random").sd());
        assertThat(crowd.get("random").answers()).isEqualTo(200);

        assertThat(accuracy(model, 0, "stranger")).isGreaterThan(0.85);
        assertThat(accuracy(model, 1, "backwards")).isGreaterThan(0.85);
    }

    private static double accuracy(Model model, double wrong, String annotator) {
        Judgments.Builder builder = Judgments.builder();
        Random random = new Random(2);
        for (int i = 0; i < 300; i++) {
            TOY.answer(builder, "size", 0, wrong, annotator, random);
        }
        return model.embedding().evaluate(builder.build()).overall().accuracy().value();
    }

    @Test
    void aConsistentMinorityGetsItsOwnMaskAndIsNotCalledUnreliable() {
        Model model = TRAINER.with(Setting.MASK_BY, "annotator").train(TOY.items(), twoCamps(0.05, 1));
        Model oneMask = TRAINER.train(TOY.items(), twoCamps(0.05, 1));
        assertThat(model.groupMasks()).hasSize(6);
        assertThat(model.annotators()).noneMatch(Annotator::isUnreliable);
        assertThat(error(model)).isLessThan(error(oneMask) / 2);
    }

    private static double error(Model model) {
        return 1
                - model.embedding()
                        .evaluate(twoCamps(0, 2))
                        .overall()
                        .accuracy()
                        .value();
    }

    private static Judgments twoCamps(double wrong, long seed) {
        Judgments.Builder builder = Judgments.builder();
        Random random = new Random(seed);
        for (int i = 0; i < 1800; i++) {
            int attribute = i % 6 < 4 ? 0 : 1;
            TOY.answer(builder, "alike", attribute, wrong, Toy.QUESTIONS.get(attribute) + "-" + i % 6, random);
        }
        return builder.build();
    }
}
