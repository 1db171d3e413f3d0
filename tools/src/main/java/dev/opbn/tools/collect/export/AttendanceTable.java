package dev.opbn.tools.collect.export;

import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.tools.collect.store.Participant;
import dev.opbn.tools.collect.store.StudySnapshot;
import java.util.List;
import java.util.stream.Stream;

/** A row for each person who started: what a researcher needs in order to pay them. */
public final class AttendanceTable {
    private static final List<String> COLUMNS = List.of(
            "annotator",
            "finished",
            "answered",
            "planned",
            "catch_trials",
            "catch_trials_passed",
            "median_milliseconds",
            "started",
            "seconds");

    private AttendanceTable() {}

    public static void write(StudySnapshot study, CsvOutput csv) {
        LinkColumns links = new LinkColumns(study.people().values());
        csv.row(Stream.concat(COLUMNS.stream(), links.names().stream()).toList());
        for (Attendance attendance : Attendance.ofEveryone(study)) {
            Participant person = attendance.person();
            csv.text(person.id())
                    .text(String.valueOf(person.hasFinished()))
                    .number(person.answered())
                    .number(person.planned())
                    .number(attendance.catches())
                    .number(attendance.catchesPassed())
                    .text(ExportCells.number(attendance.medianMilliseconds()))
                    .text(ExportCells.time(person.started()))
                    .number(attendance.taken().toSeconds())
                    .row(links.of(person));
        }
        csv.flush();
    }
}
