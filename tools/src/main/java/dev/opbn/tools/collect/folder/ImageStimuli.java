package dev.opbn.tools.collect.folder;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.ImageSource;
import dev.opbn.tools.collect.Secrets;
import dev.opbn.tools.collect.store.Stimulus;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Images, written again from their pixels alone, so that no metadata reaches a participant. */
record ImageStimuli(Path path, List<String> ids, List<String> notes) implements StimulusSource {
    private static final int LONGEST_SIDE = 1024;
    private static final float JPEG_QUALITY = 0.92f;

    static ImageStimuli list(Path path) {
        try (ImageSource images = ImageSource.open(path)) {
            List<String> notes = new ArrayList<>(images.notes());
            notes.add(path + ": found " + counted(images.size(), "image") + ".");
            return new ImageStimuli(path, images.ids(), notes);
        }
    }

    /** A JPEG stays one, and all else is kept without loss. The copies' names are such that the ids still find them. */
    @Override
    public List<Stimulus> copyInto(Path folder) throws IOException {
        List<Stimulus> stimuli = new ArrayList<>();
        try (ImageSource images = ImageSource.open(path)) {
            for (String id : images.ids()) {
                BufferedImage image = images.thumbnail(stimuli.size(), LONGEST_SIDE);
                boolean jpeg = id.matches("(?is).*\\.(jpe?g|jfif|jpe)");
                String file = jpeg || id.matches("(?is).*\\.png") ? id : id + ".png";
                String sha256 = new ItemFiles(folder).add(file, encode(image, jpeg));
                double aspect = (double) image.getWidth() / image.getHeight();
                stimuli.add(new Stimulus(id, Secrets.token() + (jpeg ? ".jpg" : ".png"), aspect, file, sha256));
            }
        }
        return stimuli;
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
