package dev.opbn.pretrained.internal.network;

import static dev.opbn.datasets.internal.io.Words.quote;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.datasets.InputException;
import dev.opbn.pretrained.internal.Sha256;
import dev.opbn.pretrained.internal.hub.NetworkFiles;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** BERT's tokenizer, which spells each word with the longest pieces that it knows, from left to right. */
final class WordPiece {
    private static final int LONGEST_WORD = 100;
    private static final String CONTINUATION = "##";

    /** These stand for themselves wherever they are written in a text. */
    private static final String SPECIAL = "\\[(?:PAD|UNK|CLS|SEP|MASK)]";

    private static final Pattern IS_SPECIAL = Pattern.compile(SPECIAL);
    private static final Pattern AROUND_SPECIAL = Pattern.compile("(?=" + SPECIAL + ")|(?<=" + SPECIAL + ")");

    private final Object2IntMap<String> vocabulary;
    private final WordSplitter splitter;
    private final int unknown;
    private final int start;
    private final int end;

    private WordPiece(Path file, Object2IntMap<String> vocabulary, WordSplitter splitter) {
        this.vocabulary = vocabulary;
        this.splitter = splitter;
        for (String token : List.of("[UNK]", "[CLS]", "[SEP]")) {
            if (!vocabulary.containsKey(token)) {
                throw new InputException(file + " has no token " + token + ". " + TransformerKind.supported());
            }
        }
        unknown = vocabulary.getInt("[UNK]");
        start = vocabulary.getInt("[CLS]");
        end = vocabulary.getInt("[SEP]");
    }

    /** From tokenizer.json or else vocab.txt. As in transformers, tokenizer_config.json has the last word. */
    static WordPiece read(NetworkFiles files) throws IOException {
        Object2IntMap<String> vocabulary = new Object2IntLinkedOpenHashMap<>();
        Optional<Path> json = files.findOptional("tokenizer.json");
        Path file = json.orElseGet(() -> files.require("vocab.txt"));
        WordSplitter splitter = new WordSplitter(true, true, true);
        if (json.isPresent()) {
            JsonFile tokenizer = JsonFile.read(file);
            readPieces(tokenizer, vocabulary);
            splitter = splitter(tokenizer.at("normalizer"), "lowercase", "handle_chinese_chars", splitter);
        } else {
            List<String> pieces = Files.readAllLines(file);
            for (int id = 0; id < pieces.size(); id++) {
                vocabulary.put(pieces.get(id), id);
            }
        }
        Optional<Path> settings = files.findOptional("tokenizer_config.json");
        if (settings.isPresent()) {
            JsonFile config = JsonFile.read(settings.get());
            if (!config.text("tokenizer_class", "BertTokenizer").matches("BertTokenizer(Fast)?")) {
                throw config.unsupported("tokenizer_class");
            }
            splitter = splitter(config, "do_lower_case", "tokenize_chinese_chars", splitter);
        }
        return new WordPiece(file, vocabulary, splitter);
    }

    private static void readPieces(JsonFile tokenizer, Object2IntMap<String> vocabulary) {
        JsonFile model = tokenizer.at("model");
        model.require("type", "WordPiece");
        model.require("continuing_subword_prefix", CONTINUATION);
        model.require("max_input_chars_per_word", Integer.toString(LONGEST_WORD));
        tokenizer.at("normalizer").require("type", "BertNormalizer");
        tokenizer.at("pre_tokenizer").require("type", "BertPreTokenizer");
        for (JsonNode added : tokenizer.node().path("added_tokens")) {
            String token = added.path("content").asText();
            if (!IS_SPECIAL.matcher(token).matches()) {
                throw new InputException(tokenizer.file() + " adds the token " + quote(token)
                        + ", which is not supported. " + TransformerKind.supported());
            }
        }
        JsonNode pieces = model.node().path("vocab");
        pieces.fieldNames().forEachRemaining(piece -> {
            JsonNode id = pieces.get(piece);
            if (!id.isInt() || id.intValue() < 0) {
                throw JsonFile.damaged(tokenizer.file(), quote(piece) + " has no number");
            }
            vocabulary.put(piece, id.intValue());
        });
    }

    /** Unless it is said otherwise, accents go when capitals do. */
    private static WordSplitter splitter(JsonFile config, String lowerKey, String chineseKey, WordSplitter otherwise) {
        boolean lowercase = config.flag(lowerKey, otherwise.lowercase());
        return new WordSplitter(
                lowercase,
                config.flag("strip_accents", config.has(lowerKey) ? lowercase : otherwise.stripAccents()),
                config.flag(chineseKey, otherwise.splitChinese()));
    }

    /** One more than the largest id. */
    long size() {
        return 1L + vocabulary.values().intStream().max().orElseThrow();
    }

    /** At most so many ids, with [CLS] first and [SEP] last. */
    int[] encode(String text, int most) {
        IntArrayList ids = IntArrayList.of(start);
        Iterator<String> parts = AROUND_SPECIAL.splitAsStream(text).iterator();
        while (parts.hasNext() && ids.size() < most) {
            String part = parts.next();
            if (IS_SPECIAL.matcher(part).matches()) {
                ids.add(vocabulary.getOrDefault(part, unknown));
            } else {
                splitter.words(part).limit(most).forEach(word -> spell(word, ids));
            }
        }
        ids.size(Math.min(ids.size(), most - 1));
        ids.add(end);
        return ids.toIntArray();
    }

    /** A word that cannot be spelled whole is one unknown token. */
    private void spell(String word, IntArrayList ids) {
        int before = ids.size();
        boolean tooLong = word.codePointCount(0, word.length()) > LONGEST_WORD;
        for (int from = 0, to; from < word.length(); from = to) {
            to = tooLong ? from : word.length();
            while (to > from && !vocabulary.containsKey(piece(word, from, to))) {
                to--;
            }
            if (to == from) {
                ids.size(before);
                ids.add(unknown);
                return;
            }
            ids.add(vocabulary.getInt(piece(word, from, to)));
        }
    }

    private static String piece(String word, int from, int to) {
        return (from == 0 ? "" : CONTINUATION) + word.substring(from, to);
    }

    void describe(Sha256 hash) {
        hash.add(splitter.lowercase()).add(splitter.stripAccents()).add(splitter.splitChinese());
        String[] pieces = vocabulary.keySet().toArray(String[]::new);
        Arrays.sort(pieces, Comparator.comparingInt(vocabulary::getInt));
        hash.add(String.join("\n", pieces));
    }
}
