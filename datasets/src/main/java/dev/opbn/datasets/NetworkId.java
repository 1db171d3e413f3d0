package dev.opbn.datasets;

/**
 * Which pretrained network made some features, and from what. Two networks give the same features when their hashes
 * are equal, whatever their names.
 *
 * @param name the network's name on Hugging Face, or the path of its folder
 * @param hash a SHA-256 in hexadecimal, of its weights and of whatever else decides its features
 * @param textColumn the column of the items' table that it read; empty if it read images, or the ids as texts
 */
public record NetworkId(String name, String hash, String textColumn, Reading reading) {
    /** Which of a network's files decide how it reads a text. */
    public enum Reading {
        /** Those of transformers alone. A text's features are the mean of its first 256 tokens. */
        PLAIN,

        /** Those of sentence-transformers too: the limit on tokens, added tokens, prompt, pooling and Dense layers. */
        SENTENCE_TRANSFORMERS
    }

    public NetworkId(String name, String hash) {
        this(name, hash, "");
    }

    public NetworkId(String name, String hash, String textColumn) {
        this(name, hash, textColumn, Reading.PLAIN);
    }

    public NetworkId withTextColumn(String column) {
        return new NetworkId(name, hash, column, reading);
    }
}
