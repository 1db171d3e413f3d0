package dev.opbn.pretrained;

import dev.opbn.datasets.ImageSource;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.NetworkFeatures;
import dev.opbn.pretrained.internal.FeatureCache;
import dev.opbn.pretrained.internal.Sha256;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run of an extractor, over batch after batch. Each thread takes whole items through the whole network. */
final class Extraction {
    private final FeatureExtractor options;
    private final PretrainedNetwork network;
    private final @Nullable FeatureCache cache;
    private final ItemTexts texts;
    private final int total;
    private int done;

    /** The total is that of all batches, if it is known. */
    Extraction(FeatureExtractor options, int total) {
        this.options = options;
        this.total = total;
        network = options.network;
        cache = options.cache == null
                ? null
                : new FeatureCache(options.cache, network.id(), network.width(), options.notes);
        texts = new ItemTexts(options.textColumn);
    }

    /** The batch holds the source's next images. */
    Items addImages(Items batch, ImageSource source) {
        int first = done;
        return addImages(batch, row -> new Sha256().add(source.bytes(first + row)), row -> source.image(first + row));
    }

    Items addImages(Items batch, IntFunction<BufferedImage> images) {
        return addImages(batch, row -> hash(images.apply(row)), images);
    }

    private Items addImages(Items batch, IntFunction<Sha256> content, IntFunction<BufferedImage> images) {
        List<int[]> singly = IntStream.range(0, batch.size())
                .mapToObj(row -> new int[] {row})
                .toList();
        return add(batch, singly, content, rows -> new float[][] {network.embed(images.apply(rows[0]))});
    }

    private static Sha256 hash(BufferedImage image) {
        BufferedImage rgb = ImageSource.rgb(image);
        Sha256 hash = new Sha256().add(rgb.getHeight(), rgb.getWidth());
        double[] line = new double[3 * rgb.getWidth()];
        for (int y = 0; y < rgb.getHeight(); y++) {
            hash.add(rgb.getRaster().getPixels(0, y, rgb.getWidth(), 1, line));
        }
        return hash;
    }

    Items addTexts(Items batch) {
        List<String> all = texts.of(batch, network.textEncoder());
        return add(
                batch,
                ItemTexts.groups(all, options.threads, network.textEncoder().mostTokens()),
                row -> new Sha256().add(all.get(row)),
                rows -> network.embedTexts(
                        Arrays.stream(rows).mapToObj(all::get).toList()));
    }

    void finish() {
        texts.notes().forEach(options.notes);
    }

    /** A group of rows goes through the network at once, less those that the cache has. */
    private Items add(Items batch, List<int[]> groups, IntFunction<Sha256> content, Function<int[], float[][]> embed) {
        float[][] features = new float[batch.size()][];
        int end = Math.max(total, done + batch.size());
        ExecutorService pool = Executors.newFixedThreadPool(options.threads);
        try {
            List<Future<Integer>> results = new ArrayList<>();
            groups.forEach(rows -> results.add(pool.submit(() -> fill(rows, content, embed, features), rows.length)));
            for (Future<Integer> result : results) {
                done += await(result);
                options.progress.accept(
                        new NetworkProgress("computing features", done, end, network.readsText() ? "texts" : "images"));
            }
        } finally {
            pool.shutdownNow();
        }
        return options.join(batch, NetworkFeatures.of(options.id(), features));
    }

    private void fill(int[] rows, IntFunction<Sha256> content, Function<int[], float[][]> embed, float[][] features) {
        Map<Integer, String> missing = new LinkedHashMap<>();
        for (int row : rows) {
            String key = cache == null ? "" : content.apply(row).hex();
            float[] cached = cache == null ? null : cache.get(key);
            if (cached == null) {
                missing.put(row, key);
            } else {
                features[row] = cached;
            }
        }
        if (missing.isEmpty()) {
            return;
        }
        Iterator<float[]> computed = List.of(embed.apply(
                        missing.keySet().stream().mapToInt(Integer::intValue).toArray()))
                .iterator();
        missing.forEach((row, key) -> {
            features[row] = computed.next();
            if (cache != null) {
                cache.put(key, features[row]);
            }
        });
    }

    private static int await(Future<Integer> result) {
        try {
            return result.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while computing features");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            throw e.getCause() instanceof Error error ? error : new AssertionError(e);
        }
    }
}
