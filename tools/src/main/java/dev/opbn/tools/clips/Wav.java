package dev.opbn.tools.clips;

import dev.opbn.datasets.InputException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Writes the samples of a WAV or AIFF file as a plain WAV, which has no tags. */
final class Wav {
    /** A program that writes to a pipe cannot know the length, and declares a huge one. */
    private static final long UNKNOWN_LENGTH = 1L << 30;

    private Wav() {}

    /** @param advice ends each refusal */
    static byte[] of(String place, byte[] file, String advice) {
        try (AudioInputStream in = AudioSystem.getAudioInputStream(new ByteArrayInputStream(file))) {
            AudioFormat format = in.getFormat();
            byte[] samples = samplesOf(in);
            long declared = in.getFrameLength() * format.getFrameSize();
            if (samples.length == 0 || (samples.length < declared && declared < UNKNOWN_LENGTH)) {
                throw new InputException(place + " is empty, or was cut short. Copy it again.");
            }
            ByteArrayOutputStream wav = new ByteArrayOutputStream();
            AudioSystem.write(
                    new AudioInputStream(
                            new ByteArrayInputStream(samples), format, samples.length / format.getFrameSize()),
                    AudioFileFormat.Type.WAVE,
                    wav);
            return wav.toByteArray();
        } catch (UnsupportedAudioFileException | IOException | IllegalArgumentException e) {
            throw new InputException(place + " is damaged, or its samples are in a form that is not read." + advice, e);
        }
    }

    /** The stream hands out whole frames only, so {@code readAllBytes} can hang on it. */
    private static byte[] samplesOf(AudioInputStream in) throws IOException {
        ByteArrayOutputStream samples = new ByteArrayOutputStream();
        in.transferTo(samples);
        return samples.toByteArray();
    }
}
