package dev.opbn.tools.collect.common;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.stream.Collectors;

/** Names that nobody can guess. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int TOKEN_BYTES = 16;
    private static final int CODE_LENGTH = 8;

    /** No vowels, so that it spells nothing, and nothing that can be misread when it is typed again. */
    private static final String CODE_SYMBOLS = "CDFHJKMNPRTVWX3479";

    private Secrets() {}

    public static String token() {
        byte[] bytes = new byte[TOKEN_BYTES];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    public static String code() {
        return RANDOM.ints(CODE_LENGTH, 0, CODE_SYMBOLS.length())
                .mapToObj(symbol -> CODE_SYMBOLS.substring(symbol, symbol + 1))
                .collect(Collectors.joining());
    }

    public static String sha256(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JVM has SHA-256", e);
        }
    }

    /** Takes as long wherever they differ. */
    public static boolean match(String secret, String given) {
        return MessageDigest.isEqual(secret.getBytes(StandardCharsets.UTF_8), given.getBytes(StandardCharsets.UTF_8));
    }
}
