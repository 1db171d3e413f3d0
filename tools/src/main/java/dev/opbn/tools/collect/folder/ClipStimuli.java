package dev.opbn.tools.collect.folder;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.clips.Clip;
import dev.opbn.tools.clips.Clips;
import dev.opbn.tools.collect.common.Secrets;
import dev.opbn.tools.collect.store.Stimulus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Sounds or videos. */
record ClipStimuli(Path path, List<String> ids, List<String> notes) implements StimulusSource {
    static ClipStimuli list(Path path) {
        try (Clips clips = Clips.open(path)) {
            List<String> sounds = new ArrayList<>();
            List<String> videos = new ArrayList<>();
            List<String> rewritten = new ArrayList<>();
            List<String> tagged = new ArrayList<>();
            for (String id : clips.ids()) {
                Clip clip = clips.read(id);
                (clip.visible() ? videos : sounds).add(id);
                (clip.keepsTags() ? tagged : rewritten).add(id);
            }
            if (!sounds.isEmpty() && !videos.isEmpty()) {
                throw new InputException(
                        path + " holds sounds, such as " + quote(sounds.get(0)) + ", and videos, such as "
                                + quote(videos.get(0)) + ". A study shows one kind, so move the others away.");
            }
            List<String> notes = new ArrayList<>(clips.notes());
            notes.add(path + ": found " + counted(clips.ids().size(), videos.isEmpty() ? "sound" : "video") + ".");
            if (!rewritten.isEmpty()) {
                notes.add("Written as WAV, with the same samples and no tags: " + Words.some(rewritten) + ".");
            }
            if (!tagged.isEmpty()) {
                notes.add("Served as they are, with any tags, such as a title, which a participant could read: "
                        + Words.some(tagged)
                        + ". If that matters, make the study from copies: ffmpeg -i IN -map_metadata -1 -c copy OUT");
            }
            return new ClipStimuli(path, clips.ids(), notes);
        }
    }

    /** The copies' names are such that the ids still find them. */
    @Override
    public List<Stimulus> copyInto(Path folder) throws IOException {
        List<Stimulus> stimuli = new ArrayList<>();
        try (Clips clips = Clips.open(path)) {
            for (String id : ids) {
                Clip clip = clips.read(id);
                String file = id.matches("(?is).*\\.aif[fc]?") ? id + ".wav" : id;
                stimuli.add(new Stimulus(
                        id,
                        clip.visible() ? Stimulus.Media.VIDEO : Stimulus.Media.AUDIO,
                        Secrets.token() + "." + clip.extension(),
                        Double.NaN,
                        clip.audible(),
                        file,
                        new ItemFiles(folder).add(file, clip.bytes())));
            }
        }
        return stimuli;
    }
}
