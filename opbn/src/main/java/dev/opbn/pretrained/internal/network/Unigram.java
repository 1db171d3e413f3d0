package dev.opbn.pretrained.internal.network;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.pretrained.internal.Sha256;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** SentencePiece's tokenizer, which spells each word with the pieces whose probabilities have the largest product. */
final class Unigram implements Vocabulary {
    /** It stands for the space before a word. */
    private static final String MARK = "▁";

    private static final Pattern WORD = Pattern.compile("▁[^▁\\p{IsWhite_Space}]*|[^▁\\p{IsWhite_Space}]+");

    /** An unknown character scores this much below the rarest piece. */
    private static final double UNKNOWN_PENALTY = 10;

    private final Object2IntMap<String> pieces = new Object2IntLinkedOpenHashMap<>();
    private final double[] scores;
    private final String encodedMap;
    private final CharacterMap characters;
    private final int longestPiece;
    private final double unknownScore;
    private final int unknown;
    private final int start;
    private final int end;

    Unigram(JsonFile tokenizer) {
        requireUsualSteps(tokenizer);
        JsonNode listed = tokenizer.at("model").node().path("vocab");
        scores = new double[listed.size()];
        for (int id = 0; id < scores.length; id++) {
            if (!listed.path(id).path(0).isTextual() || !listed.path(id).path(1).isNumber()) {
                throw JsonFile.damaged(tokenizer.file(), "piece " + id + " is not a text and a score");
            }
            pieces.put(listed.get(id).get(0).textValue(), id);
            scores[id] = listed.get(id).get(1).doubleValue();
        }
        longestPiece = pieces.keySet().stream().mapToInt(String::length).max().orElse(0);
        unknownScore = Arrays.stream(scores).min().orElse(0) - UNKNOWN_PENALTY;
        unknown = tokenizer.at("model").node().path("unk_id").asInt(-1);
        start = templateId(tokenizer, 0);
        end = templateId(tokenizer, 2);
        if (Stream.of(unknown, start, end).anyMatch(id -> id < 0 || id >= scores.length)) {
            throw JsonFile.damaged(tokenizer.file(), "it lacks the token for the unknown, the start or the end");
        }
        encodedMap = tokenizer.at("normalizer").text("precompiled_charsmap", "");
        try {
            characters = new CharacterMap(Base64.getDecoder().decode(encodedMap));
        } catch (IllegalArgumentException e) {
            throw JsonFile.damaged(tokenizer.file(), "its precompiled_charsmap cannot be read");
        }
    }

    private static void requireUsualSteps(JsonFile tokenizer) {
        tokenizer.at("model").require("byte_fallback", "false");
        if (!tokenizer.at("normalizer").text("type", "").equals("Precompiled")) {
            throw tokenizer.unsupported("normalizer");
        }
        List<JsonFile> steps = tokenizer.at("pre_tokenizer").list("pretokenizers");
        if (!steps.stream()
                .map(step -> step.text("type", ""))
                .toList()
                .equals(List.of("WhitespaceSplit", "Metaspace"))) {
            throw tokenizer.unsupported("pre_tokenizer");
        }
        steps.get(1).require("replacement", MARK);
        steps.get(1).require("add_prefix_space", "true");
        steps.get(1).require("prepend_scheme", "always");
        steps.get(1).require("split", "true");
        List<JsonFile> template = tokenizer.at("post_processor").list("single");
        if (template.size() != 3
                || !template.get(1).has("Sequence")
                || template.stream()
                        .anyMatch(part -> part.node().findPath("type_id").asInt() != 0)) {
            throw tokenizer.unsupported("post_processor");
        }
    }

    private int templateId(JsonFile tokenizer, int place) {
        JsonFile part = tokenizer.at("post_processor").list("single").get(place);
        return id(part.at("SpecialToken").text("id", "")).orElse(-1);
    }

    @Override
    public String normalize(String text) {
        return characters.apply(text);
    }

    @Override
    public Stream<String> words(String normalized) {
        return WORD.matcher(normalized)
                .results()
                .map(MatchResult::group)
                .map(word -> word.startsWith(MARK) ? word : MARK + word);
    }

    /** Viterbi's search. A run of unknown characters is one token. */
    @Override
    public void spell(String word, IntArrayList ids) {
        // For each prefix: its best score, and the id and the start of its last piece.
        double[] best = new double[word.length() + 1];
        int[] lastId = new int[best.length], lastStart = new int[best.length];
        Arrays.fill(best, 1, best.length, Double.NEGATIVE_INFINITY);
        for (int from = 0, next; from < word.length(); from = next) {
            next = word.offsetByCodePoints(from, 1);
            for (int to = next; to <= Math.max(next, Math.min(word.length(), from + longestPiece)); to++) {
                int id = pieces.getOrDefault(word.substring(from, to), -1);
                double score = best[from] + (id < 0 ? unknownScore : scores[id]);
                if ((id >= 0 || to == next) && score > best[to]) {
                    best[to] = score;
                    lastId[to] = id < 0 ? unknown : id;
                    lastStart[to] = from;
                }
            }
        }
        IntArrayList backwards = new IntArrayList();
        for (int to = word.length(); to > 0; to = lastStart[to]) {
            if (lastId[to] != unknown || backwards.isEmpty() || backwards.topInt() != unknown) {
                backwards.push(lastId[to]);
            }
        }
        while (!backwards.isEmpty()) {
            ids.add(backwards.popInt());
        }
    }

    @Override
    public OptionalInt id(String piece) {
        return pieces.containsKey(piece) ? OptionalInt.of(pieces.getInt(piece)) : OptionalInt.empty();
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
        return scores.length;
    }

    @Override
    public void describe(Sha256 hash) {
        hash.add(encodedMap).add(String.join("\n", pieces.keySet())).add(scores).add(unknown, start, end);
    }
}
