package dev.opbn.tools.collect.web;

import dev.opbn.tools.collect.common.Bundled;
import dev.opbn.tools.collect.fitting.BackgroundFits;
import dev.opbn.tools.collect.folder.OpenStudy;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.plugin.bundled.CorsPluginConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.InstantSource;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;

/** Serves a study over HTTP. */
public final class WebServer implements AutoCloseable {
    /** The pages load nothing from elsewhere, and run no script that is written into them. */
    private static final String CONTENT_POLICY =
            "default-src 'self'; img-src 'self' data: blob:; media-src 'self' blob:; base-uri 'none'";

    private final Javalin javalin;

    /** @param warnings takes what the researcher must hear of, such as a full disk */
    public WebServer(
            Listener listener,
            OpenStudy study,
            Entrances entrances,
            BackgroundFits fits,
            InstantSource clock,
            Consumer<String> warnings) {
        Incidents incidents = new Incidents(warnings, clock);

        javalin = Javalin.start(config -> {
            listenOn(listener, config);
            addAssets(config);
            allowOtherFrontEnds(config);
            config.routes.before(WebServer::addSafeHeaders);
            config.jetty.modifyServer(server -> server.setHandler(new ItemServer(study, incidents)));
            new ParticipantRoutes(study, entrances).addTo(config.routes);
            new DashboardRoutes(new DashboardStatus(study, fits, incidents, clock)).addTo(config.routes);
            Failures.explain(config, incidents);
        });
    }

    private static void listenOn(Listener listener, JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.http.prefer405over404 = true;
        config.router.ignoreTrailingSlashes = false; // The pages' links are relative.
        config.jetty.addConnector((server, http) -> {
            ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
            try {
                connector.open(listener.channel());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return connector;
        });
    }

    /** The pages share their helpers, and the dashboard its charts' library, with the report. */
    private static void addAssets(JavalinConfig config) {
        Map.of(
                        "/assets/js/dom.js",
                        "/dev/opbn/tools/report/js/parts/dom.js",
                        "/assets/d3.min.js",
                        "/META-INF/resources/webjars/d3/7.9.0/dist/d3.min.js")
                .forEach((route, file) -> config.routes.get(
                        route,
                        request -> request.contentType("text/javascript; charset=utf-8")
                                .result(Bundled.text(file))));
        config.staticFiles.add(files -> {
            files.hostedPath = "/assets";
            files.directory = "/dev/opbn/tools/collect/web/assets";
        });
    }

    /** No request carries a cookie, so a page from elsewhere can do no more than any program can. */
    private static void allowOtherFrontEnds(JavalinConfig config) {
        config.bundledPlugins.enableCors(cors -> cors.addRule((CorsPluginConfig.CorsRule rule) -> {
            rule.path = "/api/*";
            rule.anyHost();
        }));
    }

    /** Addresses hold ids and the token, so they are passed on to no other site. */
    private static void addSafeHeaders(Context request) {
        request.header(Header.CONTENT_SECURITY_POLICY, CONTENT_POLICY)
                .header(Header.REFERRER_POLICY, "no-referrer")
                .header(Header.X_CONTENT_TYPE_OPTIONS, "nosniff")
                .header(Header.CACHE_CONTROL, "no-store");
    }

    @Override
    public void close() {
        javalin.stop();
    }
}
