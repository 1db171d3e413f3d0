package dev.opbn.tools.collect.folder;

import dev.opbn.datasets.ImageSource;
import dev.opbn.tools.clips.Clips;
import dev.opbn.tools.collect.store.Stimulus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The items that a new study is made from. */
public sealed interface StimulusSource permits ClipStimuli, ImageStimuli, TextStimuli {
    static StimulusSource at(Path path) {
        if (Clips.areAt(path)) {
            return ClipStimuli.list(path);
        }
        return ImageSource.isAt(path) ? ImageStimuli.list(path) : TextStimuli.read(path);
    }

    List<String> ids();

    /** What was found and what was skipped, in sentences for the user. */
    List<String> notes();

    /** Writes the items as they are to be shown. */
    List<Stimulus> copyInto(Path folder) throws IOException;
}
