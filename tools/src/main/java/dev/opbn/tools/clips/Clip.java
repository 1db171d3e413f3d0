package dev.opbn.tools.clips;

import dev.opbn.datasets.InputException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A sound or a video that browsers play. Its kind is told by its content, since an MP4, Ogg or WebM file may hold either.
 *
 * @param extension of its format
 */
public record Clip(byte[] bytes, String extension, boolean visible, boolean audible) {
    private static final String CONVERT =
            " Convert it, as with: ffmpeg -i IN OUT.wav, or for a video: ffmpeg -i IN -pix_fmt yuv420p OUT.mp4";

    static Clip of(String place, byte[] file) {
        String text = new String(file, StandardCharsets.ISO_8859_1);
        if (has(text, "^(RIFF....WAVE|FORM....AIF[FC])")) {
            return new Clip(Wav.of(place, file, CONVERT), "wav", false, true);
        }
        if (has(text, "^fLaC")) {
            return new Clip(file, "flac", false, true);
        }
        if (has(text, "^(ID3|\\xff[\\xe2\\xe3\\xf2\\xf3\\xfa\\xfb])")) {
            return new Clip(file, "mp3", false, true);
        }
        if (has(text, "^OggS") && has(text, "\\x01vorbis|OpusHead|\\x7fFLAC") && !has(text, "\\x80theora")) {
            return new Clip(file, "ogg", false, true);
        }
        Optional<Clip> clip = has(text, "^....ftyp")
                ? mp4(file, text)
                : has(text, "^\\x1aE\\xdf\\xa3") ? webm(file, text) : Optional.empty();
        return clip.orElseThrow(() ->
                new InputException(place + " is damaged, or in a format that not every browser plays." + CONVERT));
    }

    private static Optional<Clip> mp4(byte[] file, String text) {
        boolean visible = has(text, "hdlr.{8}vide");
        boolean audible = has(text, "hdlr.{8}soun");
        boolean plays = (!visible || has(text, "stsd.{12}(avc[13]|vp09|av01)"))
                && (!audible || has(text, "stsd.{12}(mp4a|Opus|fLaC)"));
        return Optional.of(new Clip(file, visible ? "mp4" : "m4a", visible, audible))
                .filter(clip -> plays && (visible || audible));
    }

    private static Optional<Clip> webm(byte[] file, String text) {
        boolean visible = has(text, "\\x86.V_(VP[89]|AV1)");
        boolean audible = has(text, "\\x86.A_(OPUS|VORBIS)");
        boolean plays = !has(text, "\\x86.(V_MPEG|V_THEORA)");
        return Optional.of(new Clip(file, visible ? "webm" : "weba", visible, audible))
                .filter(clip -> plays && (visible || audible));
    }

    private static boolean has(String text, String pattern) {
        Matcher matcher = Pattern.compile(pattern, Pattern.DOTALL).matcher(text);
        return pattern.startsWith("^") ? matcher.lookingAt() : matcher.find();
    }

    /** The media type of a clip with this {@link #extension}. */
    public static String mediaType(String extension) {
        return switch (extension) {
            case "mp4", "webm" -> "video/" + extension;
            case "mp3" -> "audio/mpeg";
            case "m4a" -> "audio/mp4";
            case "weba" -> "audio/webm";
            default -> "audio/" + extension;
        };
    }

    public boolean keepsTags() {
        return !extension.equals("wav");
    }
}
