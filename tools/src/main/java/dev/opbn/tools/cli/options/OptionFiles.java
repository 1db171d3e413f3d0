package dev.opbn.tools.cli.options;

import dev.opbn.datasets.InputException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Replaces each {@code @FILE} among the arguments by the words in that file. picocli's own reader would take the
 * backslashes of a quoted Windows path for escapes.
 */
public final class OptionFiles {
    /** Quoted text whose backslashes all escape a backslash or the quote. */
    private static final String ESCAPED =
            "(?<quote>[\"'])(?<escaped>(?:(?!\\k<quote>)[^\\\\]|\\\\[\\\\\"'])*+)\\k<quote>";

    /** Any other quoted text, which is taken as it stands. The line's end closes it too. */
    private static final String LITERAL = "(?<mark>[\"'])(?<literal>.*?)(?:\\k<mark>|$)";

    /** A quote opens at the start of a word or after its equals sign, and is an ordinary letter elsewhere. */
    private static final Pattern WORD =
            Pattern.compile("(?<comment>#.*)|(?<name>[^\\s#\"']*=)?(?:" + ESCAPED + "|" + LITERAL + ")|[^\\s#]+");

    private final UnaryOperator<String> locate;
    private final List<Path> files = new ArrayList<>();

    /** @param locate is applied to every argument, before any file that it names is read */
    public OptionFiles(UnaryOperator<String> locate) {
        this.locate = locate;
    }

    public List<String> expand(List<String> arguments) {
        return expand(arguments, List.of());
    }

    /** The files that have been read. */
    public List<Path> files() {
        return List.copyOf(files);
    }

    private List<String> expand(List<String> arguments, List<Path> within) {
        List<String> expanded = new ArrayList<>();
        for (String given : arguments) {
            String argument = locate.apply(given);
            if (argument.matches("(?s)@[^@].*")) {
                expanded.addAll(include(Path.of(argument.substring(1)), within));
            } else {
                expanded.add(argument.startsWith("@@") ? argument.substring(1) : argument);
            }
        }
        return expanded;
    }

    /** A file that names itself, directly or not, is read once. */
    private List<String> include(Path file, List<Path> within) {
        List<Path> chain = new ArrayList<>(within);
        if (chain.contains(file)) {
            return List.of();
        }
        chain.add(file);
        files.add(file);
        return expand(words(read(file)), chain);
    }

    private static String read(Path file) {
        try {
            return Files.readString(file).replaceFirst("^\\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw new InputException("The file of options " + file + " is not UTF-8 text. Save it as UTF-8.", e);
        } catch (IOException e) {
            throw new InputException(
                    "Cannot read the file of options " + file + ". Check its path, or write @@" + file
                            + " for a value that starts with @.",
                    e);
        }
    }

    static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        for (String line : text.lines().toList()) {
            Matcher word = WORD.matcher(line);
            while (word.find() && word.group("comment") == null) {
                words.add(unquoted(word));
            }
        }
        return words;
    }

    private static String unquoted(Matcher word) {
        String name = Objects.requireNonNullElse(word.group("name"), "");
        if (word.group("escaped") != null) {
            return name + word.group("escaped").replaceAll("\\\\(.)", "$1");
        }
        return word.group("literal") == null ? word.group() : name + word.group("literal");
    }
}
