package dev.opbn.tools.report;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.tools.clips.Clip;
import dev.opbn.tools.clips.Clips;
import dev.opbn.tools.figures.draw.DataUrls;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The items' sounds or videos, for the page to play.
 *
 * @param urls a data URL for each of the page's ids, or "" for one that has no clip; empty if the items are no clips
 * @param omissions what was left out and why, in sentences
 */
record PageClips(List<String> urls, List<String> omissions) {
    private static final int MOST_MEGABYTES = 50;

    static PageClips of(@Nullable Path items, List<String> ids) {
        if (items == null || !Clips.areAt(items)) {
            return new PageClips(List.of(), List.of());
        }
        try (Clips clips = Clips.open(items)) {
            // The answers may name a clip without its extension, and a study keeps a.aiff as a.aiff.wav.
            Map<String, String> files = new HashMap<>();
            clips.ids().forEach(file -> files.putIfAbsent(file.substring(0, file.lastIndexOf('.')), file));
            clips.ids().forEach(file -> files.put(file, file));
            List<String> urls = new ArrayList<>();
            long room = MOST_MEGABYTES * 1_000_000L;
            for (String id : ids) {
                String file = files.get(id);
                Clip clip = file == null || room < 0 ? null : clips.read(file);
                room -= clip == null ? 0 : clip.bytes().length;
                urls.add(clip == null || room < 0 ? "" : DataUrls.of(Clip.mediaType(clip.extension()), clip.bytes()));
            }
            int lacking = Collections.frequency(urls, "");
            String cause =
                    room < 0 ? "a report holds at most " + MOST_MEGABYTES + " MB of clips" : "no file has such a name";
            return new PageClips(
                    urls,
                    lacking == 0
                            ? List.of()
                            : List.of(counted(lacking, "item") + ", such as " + quote(ids.get(urls.indexOf("")))
                                    + ", cannot be played: " + cause + "."));
        }
    }
}
