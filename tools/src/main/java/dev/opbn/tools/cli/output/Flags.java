package dev.opbn.tools.cli.output;

import dev.opbn.datasets.internal.io.OptionHint;
import java.util.Locale;
import java.util.Map;

/** Puts the command line's flags into the library's messages, ready to paste. */
public final class Flags {
    /** The options whose flag is not their own name. */
    private static final Map<String, String> RENAMED = Map.of("roles", "columns");

    private Flags() {}

    public static String in(String message) {
        return OptionHint.replaceIn(message, Flags::flag);
    }

    private static String flag(OptionHint option) {
        if (option.name().equals("whereNot")) {
            String condition = String.join("!=", option.values());
            return flag(condition.isEmpty() ? OptionHint.option("where") : OptionHint.option("where", condition));
        }
        String name = RENAMED.getOrDefault(option.name(), option.name());
        String flag = "--" + name.replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT);
        String value = String.join(",", option.values());
        if (value.isEmpty()) {
            return flag;
        }
        // After a space, a value that starts with a hyphen would be taken for another flag.
        return flag + (value.startsWith("-") ? "=" : " ") + forShell(value);
    }

    private static String forShell(String value) {
        return value.matches("[\\p{L}\\p{N}_.,=:/@%+-]+") ? value : "'" + value.replace("'", "'\\''") + "'";
    }
}
