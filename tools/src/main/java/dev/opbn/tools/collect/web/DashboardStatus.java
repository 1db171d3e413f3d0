package dev.opbn.tools.collect.web;

import static dev.opbn.datasets.internal.io.Words.counted;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.opbn.analysis.Person;
import dev.opbn.tools.collect.design.Keywords;
import dev.opbn.tools.collect.design.SamplingMethod;
import dev.opbn.tools.collect.design.StudyDesign;
import dev.opbn.tools.collect.design.StudyDesign.Admission;
import dev.opbn.tools.collect.export.Attendance;
import dev.opbn.tools.collect.fitting.BackgroundFits;
import dev.opbn.tools.collect.folder.LostAnswers;
import dev.opbn.tools.collect.folder.OpenStudy;
import dev.opbn.tools.collect.store.FitScore;
import dev.opbn.tools.collect.store.Participant;
import dev.opbn.tools.collect.store.StudySnapshot;
import dev.opbn.tools.collect.store.TrialKind;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the dashboard shows. */
record DashboardStatus(OpenStudy study, BackgroundFits fits, Incidents incidents, InstantSource clock) {
    ObjectNode now() {
        StudyDesign design = study.design();
        StudySnapshot snapshot = study.folder().database().read(StudySnapshot::read);
        int places = design.admission().places();
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("title", Markdown.line(design.wording().title()))
                .put("design", designInWords())
                .put("kind", Keywords.of(design.format().task()))
                .put("places", places == Admission.UNLIMITED ? null : Integer.valueOf(places))
                .put("answers", answersBesidesPractice(snapshot))
                .put("suggestions", fits.suggestionsWaiting())
                .put("preview", study.facts().previewKey())
                .put("hasReport", fits.latest().isPresent());
        ArrayNode warnings = json.putArray("warnings");
        new LostAnswers(study.folder()).warnings().forEach(warnings::add);
        incidents.latest().ifPresent(warnings::add);
        fits.failure().map(this::fitFailure).ifPresent(warnings::add);
        fits.screeningFailure().ifPresent(reason -> warnings.add("There are no new verdicts on people: " + reason));
        ArrayNode people = json.putArray("people");
        Map<String, Person> screened = fits.people().stream().collect(Collectors.toMap(Person::name, person -> person));
        for (Attendance attendance : Attendance.ofEveryone(snapshot)) {
            ObjectNode row = people.addObject();
            describe(attendance, row);
            Optional.ofNullable(screened.get(attendance.person().id()))
                    .ifPresent(person -> row.put("verdict", person.verdict().toString())
                            .put("excluded", person.verdict().excludes())
                            .put("reason", person.reason()));
        }
        ArrayNode scores = json.putArray("fits");
        study.folder().database().read(FitScore::all).forEach(score -> describe(score, scores.addObject()));
        return json;
    }

    private static long answersBesidesPractice(StudySnapshot snapshot) {
        return snapshot.answers().stream()
                .filter(answer -> answer.trial().kind() != TrialKind.PRACTICE)
                .count();
    }

    private String designInWords() {
        StudyDesign design = study.design();
        return String.join(
                " · ",
                List.of(
                        counted(
                                study.facts().items().size(),
                                study.facts().media().noun()),
                        design.format().inWords(),
                        String.join(", ", design.questions()),
                        Keywords.of(design.sampling()) + " sampling"));
    }

    private String fitFailure(String reason) {
        return study.design().sampling() == SamplingMethod.ADAPTIVE
                ? "The last fit failed, so trials are random until one succeeds: " + reason
                : "The last fit failed, which affects no trial and no answer: " + reason;
    }

    private void describe(Attendance attendance, ObjectNode json) {
        Participant person = attendance.person();
        boolean lapsed = study.design().admission().hasLapsed(person.active(), clock.instant());
        json.put("id", person.id())
                .put("state", person.hasFinished() ? "finished" : lapsed ? "left" : "answering")
                .put("answered", Math.max(0, person.answered() - person.practice()))
                .put("planned", person.planned() - person.practice())
                .put("catches", attendance.catches())
                .put("catchesPassed", attendance.catchesPassed())
                .put("medianMilliseconds", known(attendance.medianMilliseconds()))
                .put("sameAnswerShare", known(attendance.sameAnswerShare()))
                .put("seconds", attendance.taken().toSeconds())
                .put("started", person.started().toEpochMilli())
                .putPOJO("link", person.link());
    }

    private static void describe(FitScore score, ObjectNode json) {
        json.put("answers", score.answers())
                .put("tested", score.tested())
                .put("score", score.score())
                .put("low", known(score.low()))
                .put("high", known(score.high()));
    }

    /** JSON has no NaN. */
    private static @Nullable Double known(double value) {
        return Double.isNaN(value) ? null : value;
    }
}
