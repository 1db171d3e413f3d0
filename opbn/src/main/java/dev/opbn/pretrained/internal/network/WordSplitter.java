package dev.opbn.pretrained.internal.network;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cleans a text and cuts it into words and punctuation marks, as BERT's normaliser and pre-tokenizer do. */
record WordSplitter(boolean lowercase, boolean stripAccents, boolean splitChinese) {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Co}\\p{Cs}\\x{FFFD}&&[^\\t\\n\\r]]");
    private static final Pattern CHINESE = Pattern.compile("[\\x{3400}-\\x{4DBF}\\x{4E00}-\\x{9FFF}\\x{F900}-\\x{FAFF}"
            + "\\x{20000}-\\x{2A6DF}\\x{2A700}-\\x{2B81F}\\x{2B920}-\\x{2CEAF}\\x{2F800}-\\x{2FA1F}]");
    private static final Pattern ACCENT = Pattern.compile("\\p{Mn}");
    private static final Pattern SPACE = Pattern.compile("[\\p{Z}\\t\\n\\r]");
    private static final Pattern WORD = Pattern.compile("[\\p{P}\\p{Punct}]|[^\\p{P}\\p{Punct} ]+");

    String normalize(String text) {
        String clean = SPACE.matcher(UNPRINTABLE.matcher(text).replaceAll("")).replaceAll(" ");
        if (splitChinese) {
            clean = CHINESE.matcher(clean).replaceAll(" $0 ");
        }
        if (stripAccents) {
            clean = ACCENT.matcher(Normalizer.normalize(clean, Normalizer.Form.NFD))
                    .replaceAll("");
        }
        return lowercase ? lower(clean) : clean;
    }

    /** Each letter is lowered by itself, so a capital sigma never takes the final form. */
    static String lower(String text) {
        return text.replace('Σ', 'σ').toLowerCase(Locale.ROOT);
    }

    static Stream<String> words(String normalized) {
        return WORD.matcher(normalized).results().map(MatchResult::group);
    }
}
