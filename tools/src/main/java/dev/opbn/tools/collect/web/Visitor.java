package dev.opbn.tools.collect.web;

import dev.opbn.tools.collect.participation.RequestRefused;
import dev.opbn.tools.collect.participation.RequestRefused.Reason;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Who a link says that someone is.
 *
 * @param link its other parameters
 */
record Visitor(String id, Map<String, String> link) {
    private static final List<String> ID_PARAMETERS = List.of("participant", "PROLIFIC_PID", "workerId");
    private static final int LONGEST_ID = 128;
    private static final int MOST_PARAMETERS = 20;
    private static final int LONGEST_PARAMETER = 1000;
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    /** How recruiting sites, survey tools and scripts spell an id that they did not fill in. All who came by it would be one person. */
    private static final Pattern UNFILLED = Pattern.compile(
            String.join(
                    "|",
                    "(?!\\{[\\da-f-]{32,36}}$).*\\{.*}.*",
                    ".*%|%.*|.*\\uFFFD.*",
                    "\\[.*]|<+[a-z_ -]{2,}>+|\\$\\w+|__\\w+__|#+\\w+#+|\\*\\|.*\\|\\*",
                    "undefined|null|nan|prolific_pid|survey_code|workerId"),
            Pattern.CASE_INSENSITIVE);

    static Visitor of(Map<String, List<String>> query) {
        Map<String, String> link = new LinkedHashMap<>();
        query.forEach((name, values) -> link.put(name, values.isEmpty() ? "" : values.get(0)));
        link.values().removeIf(String::isBlank);
        String id = ID_PARAMETERS.stream()
                .filter(link::containsKey)
                .findFirst()
                .map(link::remove)
                .orElseThrow(() -> malformed("The address has no participant=ID, or the id is empty."));
        if (link.size() > MOST_PARAMETERS) {
            throw malformed("The link has more than " + MOST_PARAMETERS + " parameters besides the id.");
        }
        link.replaceAll((name, value) -> {
            if (name.length() > LONGEST_ID || value.length() > LONGEST_PARAMETER) {
                throw malformed("A parameter of the link is too long: a name may have " + LONGEST_ID
                        + " characters, and a value " + LONGEST_PARAMETER + ".");
            }
            return CONTROL.matcher(value).replaceAll(" ");
        });
        return new Visitor(checkedId(id), link);
    }

    /** Spellings that would be one annotator in the export are one participant here. */
    static String checkedId(String given) {
        String id = Normalizer.normalize(given.strip(), Normalizer.Form.NFC);
        if (id.isEmpty() || id.length() > LONGEST_ID || CONTROL.matcher(id).find()) {
            throw malformed("A participant's id has 1 to " + LONGEST_ID + " characters, and no control characters.");
        }
        if (UNFILLED.matcher(id).matches()) {
            throw malformed("The link has a placeholder where your id should be. Open it from the recruiting site.");
        }
        return id;
    }

    private static RequestRefused malformed(String message) {
        return new RequestRefused(Reason.BAD_LINK, message);
    }
}
