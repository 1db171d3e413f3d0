package dev.opbn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opbn.BudgetForecast.Growth;
import dev.opbn.BudgetForecast.Plan;
import dev.opbn.autograd.Noise;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgment;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.predict.Rehearsal;
import dev.opbn.internal.predict.Trained;
import dev.opbn.settings.Setting;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BudgetForecastTest {
    private static final int ITEMS = 10;

    @Test
    void morePeopleOrMoreTrialsShrinkTheEllipses() {
        Judgments pilot = onALine(AnswerKind.TRIPLET, 36, 4);

        List<Plan> plans = BudgetForecast.of(Opbn.trainer(), Items.ofIds(pilot.ids()), pilot, List.of(4))
                .plans();

        assertThat(plans).map(Plan::growth).containsExactly(Growth.values());
        assertThat(plans).map(Plan::people).containsExactly(4, 4, 16);
        assertThat(plans).map(Plan::answers).containsExactly(36L, 144L, 144L);
        assertThat(plans.subList(1, 3)).allSatisfy(plan -> {
            assertThat(plan.ellipse().value()).isLessThan(plans.get(0).ellipse().value());
            assertThat(plan.score().value()).isGreaterThan(plans.get(0).score().value());
        });
    }

    @ParameterizedTest
    @EnumSource(
            names = {"SORT", "ARRANGEMENT"},
            mode = EnumSource.Mode.EXCLUDE)
    void simulatedAnswersFollowTheSpaceThatThePilotShows(AnswerKind kind) {
        Judgments pilot = onALine(kind, 200, 1);
        Model model = Opbn.trainer().with(Setting.VALIDATION, 0.0).train(pilot);
        Trained trained = model.trained();

        Judgments simulated = new Rehearsal(
                        trained.geometry(), trained.posteriors(), 0, pilot.over(trained.ids()), Noise.of(1))
                .answers(500, 1, 1);

        assertThat(simulated.kinds()).containsExactly(kind);
        assertThat(simulated.votes()).isEqualTo(500);
        assertThat(model.embedding().evaluate(simulated).overall().headline().value())
                .isGreaterThan(0.75);
    }

    @Test
    void sortsAreRefused() {
        Judgments sorts = Judgments.builder()
                .add(Judgment.sort(List.of(List.of("a", "b"), List.of("c"))))
                .build();

        assertThatThrownBy(() -> BudgetForecast.of(Opbn.trainer(), Items.ofIds(sorts.ids()), sorts, List.of(2)))
                .hasMessageContaining("cannot be forecast");
    }

    private static Judgments onALine(AnswerKind kind, int count, int people) {
        Random random = new Random(1);
        Judgments.Builder builder = Judgments.builder();
        for (int i = 0; i < count; i++) {
            List<Integer> shown =
                    random.ints(0, ITEMS).distinct().limit(4).boxed().toList();
            int anchor = shown.get(0);
            List<String> near = shown.stream()
                    .sorted(Comparator.comparingInt(item -> Math.abs(item - anchor)))
                    .map(String::valueOf)
                    .toList();
            int[] line =
                    shown.stream().limit(3).sorted().mapToInt(Integer::intValue).toArray();
            int odd = line[1] - line[0] < line[2] - line[1] ? 2 : 0;
            Judgment answer =
                    switch (kind) {
                        case ODD_ONE_OUT -> Judgment.oddOneOut("" + line[1], "" + line[2 - odd], "" + line[odd]);
                        case QUADRUPLET -> Judgment.quadruplet(near.get(0), near.get(1), near.get(0), near.get(3));
                        case RANKING -> Judgment.ranking(near.get(0), near.subList(1, 3), near.subList(3, 4));
                        case RATING ->
                            Judgment.dissimilarity("" + anchor, "" + shown.get(1), Math.abs(anchor - shown.get(1)));
                        default -> Judgment.triplet(near.get(0), near.get(1), near.get(3));
                    };
            builder.add(answer.annotator("p" + i % people));
        }
        return builder.build();
    }
}
