package dev.opbn.pretrained.internal.network;

import static dev.opbn.datasets.internal.io.Words.quote;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.NetworkId.Reading;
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
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** BERT's tokenizer, which spells each word with the longest pieces that it knows, from left to right. */
final class WordPiece implements Vocabulary {
    private static final int LONGEST_WORD = 100;
    private static final String CONTINUATION = "##";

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
    static WordPiece read(NetworkFiles files, JsonFile json, JsonFile config, Reading reading) throws IOException {
        Object2IntMap<String> vocabulary = new Object2IntLinkedOpenHashMap<>();
        Path file = json.node().isEmpty() ? files.require("vocab.txt") : json.file();
        if (json.node().isEmpty()) {
            List<String> pieces = Files.readAllLines(file);
            for (int id = 0; id < pieces.size(); id++) {
                vocabulary.put(pieces.get(id), id);
            }
        } else {
            readPieces(json, vocabulary);
        }
        WordSplitter splitter = new WordSplitter(true, true, true);
        if (reading == Reading.PLAIN) {
            splitter = splitter(json.at("normalizer"), "lowercase", "handle_chinese_chars", splitter);
        } else {
            requireToken(config, "unk_token", "[UNK]");
            requireToken(config, "cls_token", "[CLS]");
            requireToken(config, "sep_token", "[SEP]");
        }
        return new WordPiece(file, vocabulary, splitter(config, "do_lower_case", "tokenize_chinese_chars", splitter));
    }

    private static void requireToken(JsonFile config, String role, String token) {
        if (config.at(role).has("content")) {
            config.at(role).require("content", token);
        } else {
            config.require(role, token);
        }
    }

    private static void readPieces(JsonFile tokenizer, Object2IntMap<String> vocabulary) {
        JsonFile model = tokenizer.at("model");
        model.require("type", "WordPiece");
        model.require("continuing_subword_prefix", CONTINUATION);
        model.require("max_input_chars_per_word", Integer.toString(LONGEST_WORD));
        tokenizer.at("normalizer").require("type", "BertNormalizer");
        tokenizer.at("pre_tokenizer").require("type", "BertPreTokenizer");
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

    /** Those that every BERT has. */
    List<AddedTokens.Token> specialTokens() {
        return Stream.of("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]")
                .map(token -> new AddedTokens.Token(token, id(token).orElse(unknown), false, false))
                .toList();
    }

    @Override
    public String normalize(String text) {
        return splitter.normalize(text);
    }

    @Override
    public Stream<String> words(String normalized) {
        return WordSplitter.words(normalized);
    }

    @Override
    public OptionalInt id(String piece) {
        return vocabulary.containsKey(piece) ? OptionalInt.of(vocabulary.getInt(piece)) : OptionalInt.empty();
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public int end() {
        return end;
    }

    @Override
    public long size() {
        return 1L + vocabulary.values().intStream().max().orElseThrow();
    }

    /** A word that cannot be spelled whole is one unknown token. */
    @Override
    public void spell(String word, IntArrayList ids) {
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

    @Override
    public void describe(Sha256 hash) {
        hash.add(splitter.lowercase()).add(splitter.stripAccents()).add(splitter.splitChinese());
        String[] pieces = vocabulary.keySet().toArray(String[]::new);
        Arrays.sort(pieces, Comparator.comparingInt(vocabulary::getInt));
        hash.add(String.join("\n", pieces));
    }
}
