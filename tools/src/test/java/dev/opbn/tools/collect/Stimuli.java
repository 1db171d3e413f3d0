package dev.opbn.tools.collect;

import dev.opbn.tools.Workspace;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Items of each medium for a study. The files in the folder clips are FFmpeg's test tone and test card. */
final class Stimuli {
    static final AudioFormat BIG_ENDIAN = new AudioFormat(16_000, 16, 1, true, true);
    private static final Path CLIPS = Path.of("src/test/resources/dev/opbn/tools/collect/clips");

    private Stimuli() {}

    /** Returns the flag that names them. */
    static String write(Workspace workspace, String media, int count) throws IOException {
        if (media.equals("word") || media.equals("sentence")) {
            String more = media.equals("word")
                    ? ""
                    : " is a text of some three hundred characters," + " and it goes on for a while".repeat(9);
            Files.write(
                    workspace.path("words.txt"),
                    IntStream.range(0, count).mapToObj(i -> "item " + i + more).toList());
            return "--items ~/words.txt ";
        }
        Path folder = Files.createDirectories(workspace.path(media));
        for (int i = 0; i < count; i++) {
            switch (media) {
                case "image" ->
                    ImageIO.write(
                            picture(i, count), "bmp", folder.resolve(i + ".bmp").toFile());
                case "audio" ->
                    AudioSystem.write(
                            new AudioInputStream(new ByteArrayInputStream(tone(i)), BIG_ENDIAN, tone(i).length / 2),
                            AudioFileFormat.Type.AIFF,
                            folder.resolve(i + ".aiff").toFile());
                default ->
                    copy(i % 2 == 0 ? "film.mp4" : "silent.webm", folder.resolve(i + (i % 2 == 0 ? ".mp4" : ".webm")));
            }
        }
        return "--items ~/" + media + " ";
    }

    static Path copy(String clip, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        return Files.copy(CLIPS.resolve(clip), to);
    }

    /** A twentieth of a second. */
    static byte[] tone(int pitch) {
        ByteBuffer samples = ByteBuffer.allocate(1600);
        IntStream.range(0, 800).forEach(i -> samples.putShort((short) (8000 * Math.sin(i * (0.1 + pitch / 100.0)))));
        return samples.array();
    }

    private static BufferedImage picture(int i, int count) {
        BufferedImage picture = new BufferedImage(i % 3 == 0 ? 90 : 160, 120, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = picture.createGraphics();
        pen.setColor(Color.getHSBColor((float) i / count, 0.6f, 0.9f));
        pen.fillOval(0, 0, picture.getWidth(), picture.getHeight());
        return picture;
    }
}
