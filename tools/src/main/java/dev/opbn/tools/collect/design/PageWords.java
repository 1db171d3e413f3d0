package dev.opbn.tools.collect.design;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.tools.collect.common.Bundled;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.tomlj.Toml;

/**
 * Every word of the participant's page that is not the researcher's own.
 *
 * @param language a tag such as {@code en} or {@code pt-BR}
 */
public record PageWords(String language, Map<String, String> table) {
    private static final String ENGLISH = Bundled.text("design/words.toml");
    private static final Pattern BLANK = Pattern.compile("\\{[^{}]*}");
    private static final Set<String> SCRIPTS_FROM_THE_RIGHT =
            Set.of("Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa");
    private static final Set<String> LANGUAGES_FROM_THE_RIGHT = Set.of(
            "aeb", "apc", "ar", "arb", "arc", "ary", "arz", "azb", "bal", "ckb", "dv", "fa", "he", "ks", "nqo", "pes",
            "pnb", "prs", "ps", "sd", "syr", "ug", "ur", "yi");

    /** @param own the entries that replace the English ones */
    static PageWords read(TomlValues study, TomlValues own) {
        Map<String, String> table = new TreeMap<>();
        Toml.parse(ENGLISH).getTableOrEmpty("words").toMap().forEach((key, text) -> table.put(key, text.toString()));
        own.allowOnly(List.copyOf(table.keySet()));
        table.replaceAll((key, english) -> own.has(key) ? checked(own, key, english) : english);
        return new PageWords(language(study), table);
    }

    /** The English table with each entry commented out, for the end of a new study's file. */
    static String toTranslate() {
        return ENGLISH.replaceAll("(?m)^words\\.", "# words.");
    }

    private static String checked(TomlValues own, String key, String english) {
        String text = own.requiredText(key);
        for (MatchResult blank : BLANK.matcher(text).results().toList()) {
            if (!english.contains(blank.group())) {
                throw own.problem(key, "has " + blank.group() + ", which nothing fills in. The English is: " + english);
            }
        }
        return text;
    }

    private static String language(TomlValues study) {
        String tag = study.text("language", "en").replace('_', '-');
        Locale locale = Locale.forLanguageTag(tag);
        if (!locale.getLanguage().matches("[a-z]{2,3}")) {
            throw study.problem(
                    "language",
                    "must be a language's code, such as \"de\", \"ar\" or \"pt-BR\", not " + quote(tag) + ".");
        }
        return locale.toLanguageTag();
    }

    public boolean runsFromTheRight() {
        Locale locale = Locale.forLanguageTag(language);
        return locale.getScript().isEmpty()
                ? LANGUAGES_FROM_THE_RIGHT.contains(locale.getLanguage())
                : SCRIPTS_FROM_THE_RIGHT.contains(locale.getScript());
    }
}
