package dev.opbn.tools.collect.web;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.opbn.tools.collect.common.Bundled;
import dev.opbn.tools.collect.design.PageWords;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.StringUtil;

/** The participant's page with its words in it, so that it can speak even when the server no longer answers. */
final class ParticipantPage {
    private ParticipantPage() {}

    static String html(PageWords words) {
        Map<String, String> values = new HashMap<>(words.table());
        values.put("language", words.language());
        values.put("direction", words.runsFromTheRight() ? "rtl" : "ltr");
        values.put("words", new ObjectMapper().valueToTree(words.table()).toString());
        return Pattern.compile("\\{\\{(\\w+)}}")
                .matcher(Bundled.text("web/participant.html"))
                .replaceAll(
                        blank -> Matcher.quoteReplacement(StringUtil.sanitizeXmlString(values.get(blank.group(1)))));
    }
}
