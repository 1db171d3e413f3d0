package dev.opbn.datasets.internal.image;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.InputException;
import java.awt.image.BufferedImage;
import java.util.List;

/** Images in memory, with their names. */
public record LoadedImages(List<String> names, List<BufferedImage> images) implements Images {
    public LoadedImages {
        if (images.isEmpty() || names.size() != images.size()) {
            throw new InputException("Got " + counted(names.size(), "id") + " for " + counted(images.size(), "image")
                    + ". Give at least one image, and one id for each.");
        }
    }

    @Override
    public int size() {
        return images.size();
    }

    @Override
    public String name(int index) {
        return names.get(index);
    }

    @Override
    public Decodable get(int index) {
        return new LoadedImage(names.get(index), images.get(index));
    }

    @Override
    public List<String> notes() {
        return List.of();
    }

    @Override
    public void close() {}
}
