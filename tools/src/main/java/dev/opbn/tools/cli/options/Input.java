package dev.opbn.tools.cli.options;

import java.nio.file.Path;
import java.util.List;

/** Options that name files to read, which no output may replace. */
public interface Input {
    public List<Path> paths();
}
