package dev.opbn.tools.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.evaluation.Annotator;
import dev.opbn.evaluation.GroupMask;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts P1, P2 and so on in place of the people's ids, throughout a page's {@link Content}. */
final class Pseudonyms {
    /** Where the content names a person. A star stands for every element of a list. */
    private static final List<String> NAMES = List.of(
            "annotators/*/name",
            "people/people/*/name",
            "people/clusters/*/*",
            "surprises/*/annotator",
            "groupMasks/*/groups/*/group",
            "comparison/comparisons/*/groups/*/name");

    /** Where it has sentences, which may quote one. */
    private static final List<String> SENTENCES = List.of(
            "overview/warnings/*",
            "omissions/*",
            "people/notes/*",
            "people/people/*/reason",
            "comparison/notes/*",
            "spaces/*/projections/*/caption");

    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");

    private final Map<String, String> byId = new LinkedHashMap<>();
    private final Map<String, String> byQuotedId = new HashMap<>();

    /** In the order in which the model met them, so that every report on one model numbers them alike. */
    Pseudonyms(Sources sources) {
        sources.model().annotators().stream().map(Annotator::name).forEach(this::add);
        Judgments answers = sources.judgments();
        if (answers != null) {
            answers.annotators().forEach(this::add);
        }
        List<String> groups = sources.model().groupMasks().stream()
                .map(GroupMask::group)
                .distinct()
                .toList();
        // Unless people share them, the groups may be the people, in a column of another name.
        if (groups.size() >= byId.size()) {
            groups.forEach(this::add);
        }
    }

    private void add(String id) {
        String pseudonym = byId.computeIfAbsent(id, added -> "P" + (byId.size() + 1));
        byQuotedId.put(Words.quote(id), pseudonym);
    }

    void applyTo(JsonNode content) {
        NAMES.forEach(path -> rewrite(content, List.of(path.split("/")), id -> byId.getOrDefault(id, id)));
        SENTENCES.forEach(path -> rewrite(content, List.of(path.split("/")), this::inSentence));
    }

    private String inSentence(String sentence) {
        return QUOTED.matcher(sentence)
                .replaceAll(
                        quoted -> Matcher.quoteReplacement(byQuotedId.getOrDefault(quoted.group(), quoted.group())));
    }

    private static JsonNode rewrite(JsonNode node, List<String> path, UnaryOperator<String> change) {
        if (path.isEmpty()) {
            return node.isTextual() ? TextNode.valueOf(change.apply(node.asText())) : node;
        }
        List<String> rest = path.subList(1, path.size());
        if (node instanceof ArrayNode list) {
            for (int i = 0; i < list.size(); i++) {
                list.set(i, rewrite(list.get(i), rest, change));
            }
        } else if (node instanceof ObjectNode object) {
            // A renamed field must fail here, and not leak.
            object.set(path.get(0), rewrite(object.required(path.get(0)), rest, change));
        }
        return node;
    }
}
