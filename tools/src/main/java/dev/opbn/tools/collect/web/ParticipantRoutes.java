package dev.opbn.tools.collect.web;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.opbn.tools.collect.design.Keywords;
import dev.opbn.tools.collect.design.StudyDesign;
import dev.opbn.tools.collect.design.TrialFormat;
import dev.opbn.tools.collect.folder.OpenStudy;
import dev.opbn.tools.collect.participation.Participation.Turn;
import dev.opbn.tools.collect.store.DrawnTrial;
import dev.opbn.tools.collect.store.Stimulus;
import dev.opbn.tools.collect.store.StudyFacts;
import dev.opbn.tools.collect.store.TrialKind;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;

/** The participant's page and what it calls. No answer says which trials are tests or catches, or names an item's file. */
final class ParticipantRoutes {
    private final StudyDesign design;
    private final TrialFormat format;
    private final StudyFacts facts;
    private final Entrances entrances;

    ParticipantRoutes(OpenStudy study, Entrances entrances) {
        this.design = study.design();
        this.format = design.format();
        this.facts = study.facts();
        this.entrances = entrances;
    }

    void addTo(RoutesConfig routes) {
        String page = ParticipantPage.html(design.words());
        routes.get("/", request -> request.html(page));
        routes.get("/api/study", this::study);
        routes.get("/api/next", this::next);
        routes.post("/api/answers", this::answer);
        routes.post("/api/form", this::form);
    }

    private void study(Context request) {
        String id = Visitor.of(request.queryParamMap()).id();
        StudyDesign.Quota quota = design.quota();
        request.json(task().put("participant", id)
                .put("standing", Keywords.of(entrances.of(request).standing(id)))
                .put("preview", entrances.isPreview(request))
                .put("title", Markdown.line(design.wording().title()))
                .put("consent", Markdown.paragraphs(design.wording().consent()))
                .put("instructions", Markdown.paragraphs(design.wording().instructions()))
                .put("trials", quota.trials() + quota.catches())
                .put("practice", quota.practice())
                .put("aspect", usualAspect())
                .put(
                        "sound",
                        facts.items().stream()
                                .filter(Stimulus::audible)
                                .findFirst()
                                .map(ItemServer::shown)
                                .orElse(null)));
    }

    private void next(Context request) {
        Visitor visitor = Visitor.of(request.queryParamMap());
        Turn turn = entrances.of(request).next(visitor.id(), visitor.link());
        if (turn.form().isEmpty()) {
            request.json(turn.upcoming().isEmpty() ? ending(visitor.id()) : trial(turn));
        } else {
            request.json(FormJson.of(turn.form()));
        }
    }

    private void answer(Context request) {
        JsonBody body = JsonBody.of(request);
        confirm(
                request,
                entrances
                        .of(request)
                        .answer(body.participant(), body.text("trial"), new ReplyReader(format).read(body)));
    }

    private void form(Context request) {
        JsonBody body = JsonBody.of(request);
        confirm(request, entrances.of(request).fillIn(body.participant(), FormJson.answers(body, design.form())));
    }

    private static void confirm(Context request, boolean isNew) {
        request.json(Map.of("saved", true, "duplicate", !isNew));
    }

    private ObjectNode trial(Turn turn) {
        DrawnTrial current = turn.upcoming().get(0);
        String question = current.lineup().question();
        List<String> shown = shown(current);
        ObjectNode json = task().put("trial", current.token())
                .put("prompt", design.prompts().get(question))
                .put("newQuestion", !turn.previousQuestion().orElse(question).equals(question))
                .put("anchor", format.task().hasAnchor() ? shown.get(0) : null)
                .put("practice", current.kind() == TrialKind.PRACTICE)
                .put("position", current.position())
                .put("total", turn.person().planned())
                .put("totalPractice", turn.person().practice());
        format.optionsOf(shown).forEach(json.putArray("options")::add);
        ArrayNode preload = json.putArray("preload");
        if (facts.media() != Stimulus.Media.TEXT) {
            turn.upcoming().stream().skip(1).map(this::shown).forEach(next -> next.forEach(preload::add));
        }
        return json;
    }

    private List<String> shown(DrawnTrial trial) {
        return trial.lineup().items().stream()
                .map(facts.items()::get)
                .map(ItemServer::shown)
                .toList();
    }

    private ObjectNode task() {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("kind", Keywords.of(format.task()))
                .put("media", Keywords.of(facts.media()));
        return switch (format.task()) {
            case TRIPLET, ODD_ONE_OUT, RANKING -> json.put("picks", format.picks());
            case RATING -> json.putPOJO("scale", format.scale());
            case SORT -> json.putPOJO("piles", format.piles());
            case ARRANGEMENT -> json;
        };
    }

    /** The images' median width over height, which is the shape of the page's cards. */
    private double usualAspect() {
        double[] aspects = facts.items().stream()
                .mapToDouble(Stimulus::aspect)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        return aspects.length == 0 ? 1 : aspects[aspects.length / 2];
    }

    private ObjectNode ending(String id) {
        String url = design.completion().urlFor(id);
        return JsonNodeFactory.instance
                .objectNode()
                .put("done", true)
                .put("code", design.completion().code())
                .put("url", url.isEmpty() ? null : url)
                .put("debrief", Markdown.paragraphs(design.wording().debrief()));
    }
}
