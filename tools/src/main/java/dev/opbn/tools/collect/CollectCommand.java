package dev.opbn.tools.collect;

import dev.opbn.Opbn;
import dev.opbn.Trainer;
import dev.opbn.tools.cli.StopSignal;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.collect.folder.FolderLock;
import dev.opbn.tools.collect.folder.LostAnswers;
import dev.opbn.tools.collect.folder.OpenStudy;
import dev.opbn.tools.collect.folder.StudyFolder;
import dev.opbn.tools.collect.web.Listener;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code opbn collect}. */
@Command(
        name = "collect",
        description = "Serve a study to participants in their browsers, making it first if it is new.",
        footer = {"", "The options from --question on fill in a new study's study.toml, which has more settings."})
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class CollectCommand extends Task {
    private static final int LAST_PORT = 65_535;

    @Option(names = "--study", required = true, paramLabel = "DIR", description = "The folder that holds the study.")
    Path study;

    @Option(
            names = "--items",
            paramLabel = "PATH",
            description =
                    "For a new study: a folder or zip of images, sounds or videos, a .txt file with a text on each line, "
                            + "or a table with the columns id and text.")
    @Nullable
    Path items;

    @Option(names = "--port", paramLabel = "N", description = "Default: 8080. 0 takes any that is free.")
    int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Default: 127.0.0.1, which only this machine can reach. 0.0.0.0 is every address.")
    String host = "127.0.0.1";

    @Mixin
    DesignOptions design = new DesignOptions();

    @Override
    @SuppressWarnings("try") // The lock is only held.
    public Integer call() throws IOException {
        if (port < 0 || port > LAST_PORT) {
            throw badUsage("--port must be from 0 to " + LAST_PORT + ", not " + port + ".");
        }
        StudyFolder folder = new StudyFolder(study);
        try (FolderLock lock = FolderLock.acquire(folder);
                Listener listener = Listener.bind(host, port)) {
            new LostAnswers(folder).keepEvidence();
            serve(new StudySetup(folder, items, design, this::note).open(), listener);
        }
        return ExitCode.OK;
    }

    @SuppressWarnings("try") // The study runs by itself.
    private void serve(OpenStudy open, Listener listener) {
        // One core is left for the participants.
        Trainer trainer =
                Opbn.trainer().threads(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));
        new LostAnswers(open.folder()).warnings().forEach(loss -> err().println("Warning: " + loss));
        try (StopSignal stop = new StopSignal();
                RunningStudy running = RunningStudy.start(
                        open, listener, trainer, InstantSource.system(), text -> err().println("Warning: " + text))) {
            out().println("Participants: " + listener.address());
            out().println("Dashboard:    " + listener.address() + "dashboard?token="
                    + open.facts().token());
            out().println("Preview:      " + listener.address() + "?preview="
                    + open.facts().previewKey());
            out().flush();
            err().println("Ctrl-C stops the server, and loses no answer.");
            stop.await();
        }
    }
}
