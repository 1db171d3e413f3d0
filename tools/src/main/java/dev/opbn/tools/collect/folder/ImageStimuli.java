package dev.opbn.tools.collect.folder;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.ImageShape;
import dev.opbn.datasets.ImageSource;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.collect.common.Secrets;
import dev.opbn.tools.collect.store.Stimulus;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Images, written again from their pixels alone, so that no metadata reaches a participant. Animations are kept whole. */
record ImageStimuli(Path path, List<String> ids, List<String> notes) implements StimulusSource {
    private static final int LONGEST_SIDE = 1024;
    private static final float JPEG_QUALITY = 0.92f;

    static ImageStimuli list(Path path) {
        try (ImageSource images = ImageSource.open(path)) {
            List<String> notes = new ArrayList<>(images.notes());
            notes.add(path + ": found " + counted(images.size(), "image") + ".");
            notes.addAll(changes(images));
            return new ImageStimuli(path, images.ids(), notes);
        }
    }

    private static List<String> changes(ImageSource images) {
        List<String> ids = images.ids();
        List<String> animated = new ArrayList<>();
        List<String> large = new ArrayList<>();
        for (int i = 0; i < ids.size(); i++) {
            ImageShape shape = images.shape(i);
            if (Animations.formatOf(ids.get(i), images.bytes(i)).isPresent()) {
                animated.add(ids.get(i));
            } else if (Math.max(shape.width(), shape.height()) > LONGEST_SIDE) {
                large.add(ids.get(i));
            }
        }
        List<String> notes = new ArrayList<>();
        if (animated.size() < ids.size()) {
            notes.add("Still images are shown upright, over white, and without their metadata.");
        }
        if (!large.isEmpty()) {
            notes.add("Shrunk to " + Words.number(LONGEST_SIDE) + " pixels on the longer side: " + Words.some(large)
                    + ".");
        }
        if (!animated.isEmpty()) {
            notes.add("Animations are kept whole, with any comments in their files: " + Words.some(animated) + ".");
        }
        return notes;
    }

    /** A JPEG stays one, and all else is kept without loss. The copies' names are such that the ids still find them. */
    @Override
    public List<Stimulus> copyInto(Path folder) throws IOException {
        List<Stimulus> stimuli = new ArrayList<>();
        try (ImageSource images = ImageSource.open(path)) {
            for (String id : images.ids()) {
                stimuli.add(copy(images, stimuli.size(), id, new ItemFiles(folder)));
            }
        }
        return stimuli;
    }

    private static Stimulus copy(ImageSource images, int index, String id, ItemFiles folder) throws IOException {
        BufferedImage image = images.thumbnail(index, LONGEST_SIDE);
        byte[] original = images.bytes(index);
        Optional<String> animation = Animations.formatOf(id, original);
        boolean jpeg = id.matches("(?is).*\\.(jpe?g|jfif|jpe)");
        String file = animation.isPresent() || jpeg || id.matches("(?is).*\\.png") ? id : id + ".png";
        String sha256 = folder.add(file, animation.isPresent() ? original : encode(image, jpeg));
        String name = Secrets.token() + "." + animation.orElse(jpeg ? "jpg" : "png");
        return new Stimulus(
                id, Stimulus.Media.IMAGE, name, (double) image.getWidth() / image.getHeight(), false, file, sha256);
    }

    private static byte[] encode(BufferedImage image, boolean jpeg) throws IOException {
        ImageWriter writer =
                ImageIO.getImageWritersByFormatName(jpeg ? "jpeg" : "png").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        if (jpeg) {
            settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setCompressionQuality(JPEG_QUALITY);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
