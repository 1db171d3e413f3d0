package dev.opbn.tools.collect.web;

import static dev.opbn.tools.collect.web.JsonBody.require;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.opbn.tools.collect.design.FormField;
import dev.opbn.tools.collect.design.Keywords;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The questionnaire as it goes to a front end, and its answers as they come back. */
final class FormJson {
    private FormJson() {}

    static ObjectNode of(List<FormField> fields) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        ArrayNode form = json.putArray("form");
        for (FormField field : fields) {
            form.addObject()
                    .put("name", field.name())
                    .put("prompt", field.prompt())
                    .put("type", Keywords.of(field.type()))
                    .put("required", field.required())
                    .putPOJO("choices", field.choices())
                    .put("least", Double.isFinite(field.least()) ? Double.valueOf(field.least()) : null)
                    .put("most", Double.isFinite(field.most()) ? Double.valueOf(field.most()) : null);
        }
        return json;
    }

    /** By name, and empty where one was left open. */
    static Map<String, String> answers(JsonBody body, List<FormField> form) {
        JsonNode given = body.json().path("answers");
        List<String> names = form.stream().map(FormField::name).toList();
        require(
                given.isObject()
                        && given.propertyStream().map(Map.Entry::getKey).allMatch(names::contains),
                "answers",
                "an object with names among " + names);
        return form.stream()
                .filter(field -> given.has(field.name()))
                .collect(Collectors.toMap(FormField::name, field -> answer(field, given.path(field.name()))));
    }

    private static String answer(FormField field, JsonNode value) {
        if (value.isNull() || (value.isTextual() && value.asText().isEmpty())) {
            return "";
        }
        return switch (field.type()) {
            case CHOICE -> {
                require(field.choices().contains(value.asText()), field.name(), "one of " + field.choices());
                yield value.asText();
            }
            case NUMBER -> {
                require(
                        JsonBody.isWithin(value, field.least(), field.most()),
                        field.name(),
                        "a number from " + field.least() + " to " + field.most());
                yield value.decimalValue().stripTrailingZeros().toPlainString();
            }
            case TEXT -> {
                require(
                        value.isTextual() && value.asText().length() <= FormField.LONGEST_TEXT,
                        field.name(),
                        "a text of up to " + FormField.LONGEST_TEXT + " characters");
                yield JsonBody.typed(value);
            }
        };
    }
}
