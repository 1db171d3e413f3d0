package dev.opbn.tools.collect.web;

import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.tools.collect.common.Bundled;
import dev.opbn.tools.collect.common.Secrets;
import dev.opbn.tools.collect.export.AnswerTable;
import dev.opbn.tools.collect.export.AttendanceTable;
import dev.opbn.tools.collect.fitting.LiveFit;
import dev.opbn.tools.collect.folder.OpenStudy;
import dev.opbn.tools.collect.participation.RequestRefused;
import dev.opbn.tools.collect.participation.RequestRefused.Reason;
import dev.opbn.tools.collect.store.StudySnapshot;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import java.util.Objects;
import java.util.function.BiConsumer;

/** The researcher's page and its downloads, each behind the study's token. */
final class DashboardRoutes {

    private final OpenStudy study;
    private final DashboardStatus status;

    DashboardRoutes(DashboardStatus status) {
        this.study = status.study();
        this.status = status;
    }

    void addTo(RoutesConfig routes) {
        String page = Bundled.text("web/dashboard.html");
        routes.get("/dashboard", guarded(request -> request.html(page)));

        routes.get("/dashboard/status", guarded(request -> request.json(status.now())));
        routes.get("/dashboard/report", guarded(this::report));
        addDownload(
                routes, "answers.csv", "answers.csv", (snapshot, csv) -> new AnswerTable(snapshot, false).write(csv));
        addDownload(routes, "people.csv", "participants.csv", AttendanceTable::write);
    }

    private void addDownload(
            RoutesConfig routes, String route, String name, BiConsumer<StudySnapshot, CsvOutput> table) {
        routes.get("/dashboard/" + route, guarded(request -> {
            StudySnapshot snapshot = study.folder().database().read(StudySnapshot::read);
            request.contentType("text/csv; charset=utf-8")
                    .header(Header.CONTENT_DISPOSITION, "attachment; filename=" + name);
            table.accept(snapshot, new CsvOutput(request.outputStream()));
        }));
    }

    /** One at a time, since a report takes seconds. It brings a content policy of its own. */
    private synchronized void report(Context request) {
        LiveFit fit = status.fits()
                .latest()
                .orElseThrow(() -> new RequestRefused(Reason.UNKNOWN, "There are too few answers for a report."));
        request.removeHeader(Header.CONTENT_SECURITY_POLICY).html(fit.report(study));
    }

    private Handler guarded(Handler handler) {

        return request -> {
            String given = Objects.requireNonNullElse(request.queryParam("token"), "");
            if (!Secrets.match(study.facts().token(), given)) {
                throw new RequestRefused(
                        Reason.FORBIDDEN, "The dashboard needs the token that was printed when the server started.");
            }
            handler.handle(request);
        };
    }
}
