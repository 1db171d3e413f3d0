package dev.opbn.tools.collect.export;

import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.tools.collect.design.FormField;
import dev.opbn.tools.collect.store.Participant;
import dev.opbn.tools.collect.store.StudySnapshot;
import java.util.List;
import java.util.stream.Stream;

/** A row for each person who started: what a researcher needs in order to pay them, and their questionnaire. */
public final class AttendanceTable {

    private AttendanceTable() {}

    public static void write(StudySnapshot study, CsvOutput csv) {
        LinkColumns links = new LinkColumns(study.people().values());
        csv.row(Stream.of(FormField.ATTENDANCE_COLUMNS, links.names(), study.form())
                .flatMap(List::stream)
                .toList());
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
                    .number(attendance.taken().toSeconds());
            links.of(person).forEach(csv::text);
            csv.row(study.form().stream()
                    .map(name -> person.form().getOrDefault(name, ""))
                    .toList());
        }
        csv.flush();
    }
}
