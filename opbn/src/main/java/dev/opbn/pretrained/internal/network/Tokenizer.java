package dev.opbn.pretrained.internal.network;

import dev.opbn.datasets.NetworkId.Reading;
import dev.opbn.pretrained.internal.Sha256;
import dev.opbn.pretrained.internal.hub.NetworkFiles;
import dev.opbn.pretrained.internal.network.AddedTokens.Token;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Turns a text into ids: it finds the added tokens, normalises the rest, and spells its words. */
final class Tokenizer {
    private final Vocabulary vocabulary;
    private final boolean lowercase;

    /** The added tokens beyond those that every BERT has. */
    private final List<Token> extra;

    private final AddedTokens asWritten;
    private final AddedTokens normalized;

    private Tokenizer(Vocabulary vocabulary, boolean lowercase, List<Token> usual, List<Token> extra) {
        this.vocabulary = vocabulary;
        this.lowercase = lowercase;
        this.extra = extra;
        List<Token> all = Stream.concat(
                        extra.stream(),
                        usual.stream()
                                .filter(token -> extra.stream()
                                        .noneMatch(other -> other.content().equals(token.content()))))
                .toList();
        asWritten = new AddedTokens(
                all.stream().filter(token -> !token.normalized()).toList(), UnaryOperator.identity());
        normalized = new AddedTokens(all.stream().filter(Token::normalized).toList(), this::normalize);
    }

    /** From tokenizer.json, or else vocab.txt. {@code config} is tokenizer_config.json. */
    static Tokenizer read(NetworkFiles files, JsonFile config, Reading reading, boolean lowercase) throws IOException {
        JsonFile json = JsonFile.readIfAny(files.findOptional("tokenizer.json"));
        boolean isUnigram = json.at("model").text("type", "").equals("Unigram");
        // Any other class would build a tokenizer of its own from these files.
        if (!config.text("tokenizer_class", "BertTokenizer")
                .matches(isUnigram ? "PreTrainedTokenizerFast|TokenizersBackend" : "BertTokenizer(Fast)?")) {
            throw config.unsupported("tokenizer_class");
        }
        Vocabulary vocabulary = isUnigram ? new Unigram(json) : WordPiece.read(files, json, config, reading);
        List<Token> usual = vocabulary instanceof WordPiece bert ? bert.specialTokens() : List.of();
        if (reading == Reading.PLAIN) {
            return new Tokenizer(vocabulary, false, usual, List.of());
        }
        config.require("truncation_side", "right");
        config.require("split_special_tokens", "false");
        List<Token> extra = AddedTokens.read(files, json, config, vocabulary).stream()
                .filter(token -> !usual.contains(token))
                .sorted(Comparator.comparingInt(Token::id))
                .toList();
        return new Tokenizer(vocabulary, lowercase, usual, extra);
    }

    private String normalize(String text) {
        return vocabulary.normalize(lowercase ? WordSplitter.lower(text) : text);
    }

    /** At most so many ids, with those that open and close a text. */
    int[] encode(String text, int most) {
        IntArrayList ids = IntArrayList.of(vocabulary.start());
        asWritten.split(
                text,
                part -> normalized.split(
                        normalize(part),
                        rest -> vocabulary
                                .words(rest)
                                .takeWhile(word -> ids.size() < most)
                                .forEach(word -> vocabulary.spell(word, ids)),
                        ids::add),
                ids::add);
        ids.size(Math.min(ids.size(), most - 1));
        ids.add(vocabulary.end());
        return ids.toIntArray();
    }

    /** One more than the largest id. */
    long size() {
        return extra.stream().mapToLong(token -> token.id() + 1L).reduce(vocabulary.size(), Math::max);
    }

    boolean isPlain() {
        return vocabulary instanceof WordPiece && !lowercase && extra.isEmpty();
    }

    void describe(Sha256 hash) {
        vocabulary.describe(hash);
        if (!isPlain()) {
            hash.add(lowercase);
            extra.forEach(token -> hash.add(token.content())
                    .add(token.id())
                    .add(token.normalized())
                    .add(token.singleWord()));
        }
    }
}
