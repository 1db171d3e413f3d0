package dev.opbn.tools.collect;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.tools.collect.folder.StimulusSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(300)
class MediaTest extends StudyFixture {
    private static final String COLLECT = "collect --study ~/study --port 0 --items ~/clips";

    @Test
    void anAiffIsServedAsAWavOfTheSameSamplesWholeOrInRanges() throws IOException, UnsupportedAudioFileException {
        StudyClient client = study.serve(Stimuli.write(workspace, "audio", 3));
        JsonNode trial = client.next("p");
        assertThat(trial.path("media").asText()).isEqualTo("audio");
        String first = client.get("api/study?participant=p")
                .json()
                .path("sound")
                .asText()
                .substring(1);
        StudyClient.Response whole = client.get(first).expect(200);
        assertThat(whole.header("Content-Type")).isEqualTo("audio/wav");
        byte[] wav = whole.http().body();
        assertThat(AudioSystem.getAudioInputStream(
                                Stimuli.BIG_ENDIAN, AudioSystem.getAudioInputStream(new ByteArrayInputStream(wav)))
                        .readNBytes(1600))
                .isEqualTo(Stimuli.tone(0));

        Map.of("0-1", List.of(0, 2), "100-", List.of(100, wav.length), "-10", List.of(wav.length - 10, wav.length))
                .forEach((range, ends) -> {
                    StudyClient.Response part =
                            client.get(first, "Range", "bytes=" + range).expect(206);
                    assertThat(part.header("Content-Range"))
                            .isEqualTo("bytes " + ends.get(0) + "-" + (ends.get(1) - 1) + "/" + wav.length);
                    assertThat(part.http().body()).isEqualTo(Arrays.copyOfRange(wav, ends.get(0), ends.get(1)));
                });
        client.get(first, "Range", "bytes=99999-").expectRefusal(416, "Range");
    }

    @ParameterizedTest
    @CsvSource({
        "tone.mp3,audio,audio/mpeg,true",
        "tone.ogg,audio,audio/ogg,true",
        "tone.m4a,audio,audio/mp4,true",
        "tone.webm,audio,audio/webm,true",
        "film.mp4,video,video/mp4,true",
        "silent.webm,video,video/webm,false",
        "moving.gif,image,image/gif,false",
        "moving.png,image,image/png,false",
        "moving.webp,image,image/webp,false"
    })
    void whatCannotBeWrittenAgainIsKeptWholeAndTheResearcherIsTold(
            String clip, String media, String type, boolean sound) throws IOException {
        Path file = Stimuli.copy(clip, workspace.path("clips/a-" + clip));
        Stimuli.copy(clip, workspace.path("clips/b-" + clip.toUpperCase(Locale.ROOT)));
        assertThat(String.join(" ", StimulusSource.at(workspace.path("clips")).notes()))
                .containsPattern("with any (tags|comments).*a-" + clip);
        StudyClient client = study.serve("--items ~/clips --task rating");
        JsonNode trial = client.next("p");
        assertThat(trial.path("media").asText()).isEqualTo(media);
        assertThat(client.get("api/study?participant=p").json().hasNonNull("sound"))
                .isEqualTo(sound);
        StudyClient.Response served = client.get(trial.at("/options/0").asText().substring(1));
        assertThat(served.header("Content-Type")).isEqualTo(type);
        assertThat(file).hasBinaryContent(served.http().body());
    }

    @Test
    void whatABrowserWouldNotPlayIsRefused() throws IOException {
        Stimuli.write(workspace, "audio", 3);
        Files.move(workspace.path("audio"), workspace.path("clips"));
        Path extra = Stimuli.copy("film.mp4", workspace.path("clips/x.mp4"));
        assertThat(workspace.refuse(COLLECT)).contains("holds sounds", "and videos");
        Files.delete(extra);
        Stimuli.copy("old-codec.mp4", extra);
        assertThat(workspace.refuse(COLLECT)).contains("x.mp4", "ffmpeg");
        Files.delete(extra);
        Files.write(
                workspace.path("clips/cut.aiff"),
                Arrays.copyOf(Files.readAllBytes(workspace.path("clips/0.aiff")), 500));
        assertThat(workspace.refuse(COLLECT)).contains("cut.aiff", "cut short");
        assertThat(workspace.path("study")).doesNotExist();
    }
}
