package dev.opbn.pretrained.internal.network;

import dev.opbn.pretrained.internal.Sha256;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The pieces that a network knows, and how a text is spelled with them. */
sealed interface Vocabulary permits WordPiece, Unigram {
    String normalize(String text);

    Stream<String> words(String normalized);

    /** Appends the ids of a word's pieces. */
    void spell(String word, IntArrayList ids);

    OptionalInt id(String piece);

    /** The id that opens every text. */
    int start();

    /** The id that closes every text. */
    int end();

    /** One more than the largest id. */
    long size();

    void describe(Sha256 hash);
}
