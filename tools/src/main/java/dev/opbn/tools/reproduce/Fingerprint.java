package dev.opbn.tools.reproduce;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Short digests of content, which stay the same when the files move. */
final class Fingerprint {
    private static final int DIGITS = 12;

    private Fingerprint() {}

    static String of(String text) {
        String digest =
                UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
        return digest.substring(digest.length() - DIGITS);
    }

    static String of(Items items) {
        return of(IntStream.range(0, items.size())
                .mapToObj(i -> items.ids().get(i) + " " + Arrays.hashCode(items.row(i)))
                .collect(Collectors.joining("\n")));
    }

    static String of(Judgments judgments) {
        return of(IntStream.range(0, judgments.size())
                .mapToObj(row -> judgments.sentence(row) + " " + judgments.count(row) + " " + judgments.annotator(row))
                .collect(Collectors.joining("\n")));
    }
}
