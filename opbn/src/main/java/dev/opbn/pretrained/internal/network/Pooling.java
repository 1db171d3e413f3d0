package dev.opbn.pretrained.internal.network;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.FMatrixRMaj;

/** The ways to sum up a sequence of tokens in one row, in the order in which sentence-transformers joins them. */
enum Pooling {
    FIRST("cls", "cls_token"),
    MAX("max", "max_tokens"),
    MEAN("mean", "mean_tokens"),
    SUM_OVER_ROOT("mean_sqrt_len_tokens", "mean_sqrt_len_tokens"),
    MEAN_BY_POSITION("weightedmean", "weightedmean_tokens"),
    LAST("lasttoken", "lasttoken");

    /** Its name in a pooling's config.json. Hashes hold it. */
    final String mode;

    /** Older files have a flag for each instead. */
    private final String flag;

    Pooling(String mode, String flag) {
        this.mode = mode;
        this.flag = "pooling_mode_" + flag;
    }

    static List<Pooling> of(JsonFile config) {
        List<Pooling> chosen;
        if (config.has("pooling_mode")) {
            JsonFile named = config.at("pooling_mode");
            chosen = (named.node().isArray() ? config.list("pooling_mode") : List.of(named))
                    .stream()
                            .map(name -> Arrays.stream(values())
                                    .filter(pooling ->
                                            pooling.mode.equals(name.node().asText()))
                                    .findAny()
                                    .orElseThrow(() -> config.unsupported("pooling_mode")))
                            .toList();
        } else {
            chosen = Arrays.stream(values())
                    .filter(pooling -> config.flag(pooling.flag, false))
                    .toList();
        }
        return chosen.isEmpty() ? List.of(MEAN) : chosen;
    }

    /** Pools the sequence of {@code count} rows from {@code first} on, less the {@code skipped} that it begins with. */
    float[] apply(FMatrixRMaj tokens, int first, int count, int skipped) {
        int from = first + skipped, to = first + count, kept = count - skipped;
        float[] pooled = new float[tokens.numCols];
        for (int row = from; row < to; row++) {
            for (int column = 0; column < pooled.length; column++) {
                float value = tokens.unsafe_get(row, column), before = pooled[column];
                pooled[column] = switch (this) {
                    case FIRST -> row == from ? value : before;
                    case MAX -> row == from ? value : Math.max(before, value);
                    case MEAN -> before + value / kept;
                    case SUM_OVER_ROOT -> before + value / (float) Math.sqrt(kept);
                    case MEAN_BY_POSITION -> before + value * (row - first + 1) / (kept * (skipped + 1f + count) / 2);
                    case LAST -> value;
                };
            }
        }
        return pooled;
    }
}
