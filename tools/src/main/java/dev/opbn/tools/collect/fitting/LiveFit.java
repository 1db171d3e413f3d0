package dev.opbn.tools.collect.fitting;

import dev.opbn.Model;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Estimate;
import dev.opbn.evaluation.Score;
import dev.opbn.tools.collect.design.StudyTask;
import dev.opbn.tools.collect.design.TrialFormat;
import dev.opbn.tools.collect.folder.OpenStudy;
import dev.opbn.tools.collect.store.FitScore;
import dev.opbn.tools.collect.store.Lineup;
import dev.opbn.tools.collect.store.Stimulus;
import dev.opbn.tools.collect.store.StudyFacts;
import dev.opbn.tools.report.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A model of a running study, and the answers that it was trained and scored on. */
public record LiveFit(Model model, StudyEvidence answers) {
    private static final int FEWEST_SCORED = 10;

    /** The page that {@code opbn report} writes for this model and these answers. */
    public String report(OpenStudy study) {
        Stimulus.Media media = study.facts().media();
        Path files = media == Stimulus.Media.TEXT ? null : study.folder().items();
        Items items = media == Stimulus.Media.IMAGE ? Items.read(study.folder().items(), model.itemOptions()) : null;
        return Report.html(model, items, files, answers.all());
    }

    /** Empty while too few answers are held out. */
    Optional<FitScore> score(StudyTask task) {
        Judgments heldOut = answers.heldOut();
        Judgments scored = heldOut.select(
                row -> model.questions().contains(heldOut.questions().get(heldOut.question(row))));
        if (scored.size() < (task.placesItems() ? 1 : FEWEST_SCORED)) {
            return Optional.empty();
        }
        Score score = model.embedding().evaluate(scored).overall();
        Estimate figure = score.headline();
        return Optional.of(new FitScore(
                        model.summary().answers(), score.answers(), figure.value(), figure.low(), figure.high()))
                .filter(point -> !Double.isNaN(point.score()));
    }

    /** The line-ups whose answers should teach this model the most. */
    List<Lineup> suggest(StudyFacts facts, int count, long seed) {
        TrialFormat format = facts.format();
        Ids ids = Ids.of(facts.ids());
        return model
                .embedding()
                .suggest(format.task().answerKind(), format.options(), count, answers.training(), seed)
                .stream()
                .map(trial -> new Lineup(
                                trial.question(),
                                trial.items().stream().map(ids::require).toList())
                        .sorted(format))
                .toList();
    }
}
