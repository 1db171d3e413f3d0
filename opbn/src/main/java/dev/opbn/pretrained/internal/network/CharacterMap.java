package dev.opbn.pretrained.internal.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * SentencePiece's precompiled normaliser: the size of a double-array trie, the trie, which maps UTF-8 to offsets, and
 * then the replacements at those offsets, each ended by a zero.
 */
final class CharacterMap {
    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    /** As in the tokenizers library, a longer grapheme is mapped a character at a time. */
    private static final int MOST_BYTES_AT_ONCE = 5;

    private final int[] trie;
    private final byte[] replacements;

    /** @throws IllegalArgumentException if the bytes are no such map */
    CharacterMap(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int size = bytes.length < Integer.BYTES ? 0 : in.getInt();
        if (size < Integer.BYTES || size > in.remaining()) {
            throw new IllegalArgumentException("no room for the trie");
        }
        trie = new int[size / Integer.BYTES];
        in.asIntBuffer().get(trie);
        replacements = Arrays.copyOfRange(bytes, Integer.BYTES + size, bytes.length);
    }

    String apply(String text) {
        StringBuilder mapped = new StringBuilder();
        for (Matcher graphemes = GRAPHEME.matcher(text); graphemes.find(); ) {
            String grapheme = graphemes.group();
            Optional<String> whole =
                    grapheme.getBytes(UTF_8).length > MOST_BYTES_AT_ONCE ? Optional.empty() : replacement(grapheme);
            whole.ifPresentOrElse(
                    mapped::append,
                    () -> grapheme.codePoints()
                            .mapToObj(Character::toString)
                            .forEach(letter -> mapped.append(replacement(letter).orElse(letter))));
        }
        return mapped.toString();
    }

    /** That of the shortest prefix which has one. */
    private Optional<String> replacement(String text) {
        int node = offset(unit(0));
        for (byte next : text.getBytes(UTF_8)) {
            node ^= next & 0xff;
            int unit = unit(node);
            if (next == 0 || (unit & 0x800000ff) != (next & 0xff)) {
                break;
            }
            node ^= offset(unit);
            if ((unit & 0x100) != 0) {
                return Optional.of(replacementAt(Math.min(unit(node) & 0x7fffffff, replacements.length)));
            }
        }
        return Optional.empty();
    }

    private int unit(int node) {
        return node >= 0 && node < trie.length ? trie[node] : 0;
    }

    private static int offset(int unit) {
        return (unit >>> 10) << ((unit & 0x200) >>> 6);
    }

    private String replacementAt(int from) {
        int to = from;
        while (to < replacements.length && replacements[to] != 0) {
            to++;
        }
        return new String(replacements, from, to - from, UTF_8);
    }
}
