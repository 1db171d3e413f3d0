package dev.opbn.pretrained.internal.network;

import static dev.opbn.datasets.internal.io.Words.quote;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.datasets.InputException;
import dev.opbn.pretrained.internal.hub.NetworkFiles;
import java.io.IOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tokens that stand for themselves wherever they are written in a text, such as [SEP] or a product's name. */
final class AddedTokens {
    private static final Pattern WORD_CHARACTER = Pattern.compile("\\w", Pattern.UNICODE_CHARACTER_CLASS);

    /**
     * @param normalized whether it is looked for in the normalised text, and so in any letter case, say
     * @param singleWord whether it counts only outside a longer word
     */
    record Token(String content, int id, boolean normalized, boolean singleWord) {}

    private final Map<String, Token> byContent = new HashMap<>();
    private final Pattern longestFirst;

    AddedTokens(Collection<Token> tokens, UnaryOperator<String> written) {
        tokens.forEach(token -> byContent.putIfAbsent(written.apply(token.content), token));
        byContent.remove("");
        longestFirst = Pattern.compile(
                byContent.isEmpty()
                        ? "(?!)"
                        : byContent.keySet().stream()
                                .sorted(Comparator.comparingInt(String::length).reversed())
                                .map(Pattern::quote)
                                .collect(Collectors.joining("|")));
    }

    /** Transformers has kept them in four files over the years. A later one here overrides an earlier one. */
    static Collection<Token> read(NetworkFiles files, JsonFile tokenizer, JsonFile config, Vocabulary vocabulary)
            throws IOException {
        Map<String, Token> tokens = new LinkedHashMap<>();
        boolean isOldLayout = !config.has("added_tokens_decoder");
        // Whatever writes a tokenizer.json puts them there too, so the hub need not be asked.
        boolean mayAsk = isOldLayout && tokenizer.node().isEmpty();
        JsonFile listed = old(files, "added_tokens.json", isOldLayout, mayAsk);
        for (String content : listed.keys()) {
            tokens.put(content, new Token(content, id(listed, listed.node().get(content)), true, false));
        }
        for (JsonFile names : List.of(config, old(files, "special_tokens_map.json", isOldLayout, mayAsk))) {
            for (JsonFile name : specialNames(names)) {
                String content = name.node().isTextual() ? name.node().textValue() : name.text("content", "");
                int id = tokens.containsKey(content)
                        ? tokens.get(content).id
                        : vocabulary.id(content).orElse(-1);
                tokens.put(
                        content,
                        new Token(content, id, name.flag("normalized", false), name.flag("single_word", false)));
            }
        }
        for (JsonFile token : tokenizer.list("added_tokens")) {
            put(tokens, token, id(token, token.node().path("id")));
        }
        JsonFile decoder = config.at("added_tokens_decoder");
        for (String id : decoder.keys()) {
            put(tokens, decoder.at(id), id.matches("\\d{1,9}") ? Integer.parseInt(id) : -1);
        }
        for (Token token : tokens.values()) {
            if (token.id < 0) {
                throw new InputException(files.name() + " names the token " + quote(token.content)
                        + " and gives it no number. Load it and save it again with sentence-transformers.");
            }
        }
        return tokens.values();
    }

    private static JsonFile old(NetworkFiles files, String name, boolean wanted, boolean mayAsk) throws IOException {
        return wanted ? JsonFile.readIfAny(mayAsk ? files.findOptional(name) : files.findAtHand(name)) : JsonFile.NONE;
    }

    private static List<JsonFile> specialNames(JsonFile names) {
        return names.keys().stream()
                .flatMap(key -> key.matches("(additional|extra)_special_tokens")
                        ? names.list(key).stream()
                        : List.of(names.at(key)).stream()
                                .filter(name ->
                                        key.endsWith("_token") && (name.node().isTextual() || name.has("content"))))
                .toList();
    }

    private static void put(Map<String, Token> tokens, JsonFile token, int id) {
        String content = token.text("content", "");
        boolean normalized = token.flag("normalized", !token.flag("special", false));
        tokens.put(content, new Token(content, id, normalized, token.flag("single_word", false)));
    }

    private static int id(JsonFile file, JsonNode id) {
        if (!id.isInt()) {
            throw JsonFile.damaged(file.file(), "an added token has no number");
        }
        return id.intValue();
    }

    /** Hands over, in order, the text between the tokens and the tokens' ids. */
    void split(String text, Consumer<String> between, IntConsumer ids) {
        int done = 0;
        for (Matcher found = longestFirst.matcher(text); found.find(); ) {
            Token token = byContent.get(found.group());
            if (token != null && !(token.singleWord && touchesWord(text, found.start(), found.end()))) {
                between.accept(text.substring(done, found.start()));
                ids.accept(token.id);
                done = found.end();
            }
        }
        between.accept(text.substring(done));
    }

    private static boolean touchesWord(String text, int from, int to) {
        return (from > 0 && isInWord(text.codePointBefore(from)))
                || (to < text.length() && isInWord(text.codePointAt(to)));
    }

    private static boolean isInWord(int character) {
        return WORD_CHARACTER.matcher(Character.toString(character)).matches();
    }
}
