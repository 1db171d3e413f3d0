package dev.opbn.tools.collect;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.internal.io.AtomicFile;
import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.collect.export.AnswerTable;
import dev.opbn.tools.collect.export.AttendanceTable;
import dev.opbn.tools.collect.folder.Backup;
import dev.opbn.tools.collect.folder.LostAnswers;
import dev.opbn.tools.collect.folder.StudyFolder;
import dev.opbn.tools.collect.store.StudySnapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** {@code opbn export}. */
@Command(name = "export", description = "Write a study's answers as CSV that train reads, even while it is served.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class ExportCommand extends Task {
    @Option(names = "--study", required = true, paramLabel = "DIR", description = "The folder that holds the study.")
    Path study;

    @Option(names = "--out", paramLabel = "FILE", description = "Where to write the answers. Default: standard output.")
    @Nullable
    Path answers;

    @Option(names = "--practice", description = "Include the practice trials.")
    boolean practice;

    @Option(
            names = "--people",
            paramLabel = "FILE",
            description = "Write a row for each person who started, with their questionnaire.")
    @Nullable
    Path people;

    @Option(
            names = "--backup",
            paramLabel = "DIR",
            description = "Copy the study to a new folder, which can be served.")
    @Nullable
    Path backup;

    @Override
    protected List<Path> ownInputs() {
        return new StudyFolder(study).files();
    }

    @Override
    public Integer call() throws IOException {
        StudyFolder folder = new StudyFolder(study);
        folder.requireStudy();
        checkOutputs(answers, people);
        LostAnswers lost = new LostAnswers(folder);
        lost.keepEvidence();
        lost.warnings().forEach(loss -> err().println("Warning: " + loss));
        StudySnapshot snapshot = folder.database().read(StudySnapshot::read);
        if (backup != null) {
            Backup.write(folder, new StudyFolder(backup));
            err().println("Copied the study to " + backup + ".");
        }
        if (people != null) {
            AtomicFile.write(people, out -> AttendanceTable.write(snapshot, new CsvOutput(out)));
            err().println("Wrote " + counted(snapshot.people().size(), "participant") + " to " + people + ".");
        }
        AnswerTable table = new AnswerTable(snapshot, practice);
        if (answers != null) {
            AtomicFile.write(answers, out -> table.write(new CsvOutput(out)));
            err().println("Wrote " + counted(table.size(), "answer") + " to " + answers + ".");
        } else if (people == null && backup == null) {
            table.write(new CsvOutput(out(), false));
        }
        return ExitCode.OK;
    }
}
