package dev.opbn.tools.collect.web;

import dev.opbn.datasets.internal.InputFiles;
import dev.opbn.tools.clips.Clip;
import dev.opbn.tools.collect.folder.OpenStudy;
import dev.opbn.tools.collect.store.Stimulus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.http.ByteRange;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.ByteBufferPool;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Serves the items' files under their opaque names, whole or in ranges. No request names a file. A download holds no
 * thread while it waits for the network, so slow ones cannot hold up people's answers.
 */
final class ItemServer extends Handler.Wrapper {
    private static final String PATH = "/items/";
    private static final int BUFFER_BYTES = 64 * 1024;

    private record Served(Path file, String mediaType) {}

    private final Map<String, Served> byAddress = new HashMap<>();
    private final Incidents incidents;

    ItemServer(OpenStudy study, Incidents incidents) {
        this.incidents = incidents;
        for (Stimulus item : study.facts().items()) {
            if (item.media() != Stimulus.Media.TEXT) {
                byAddress.put(shown(item), new Served(study.folder().items().resolve(item.file()), mediaType(item)));
            }
        }
    }

    /** A text as it is, and else the file's address. */
    static String shown(Stimulus item) {
        return (item.media() == Stimulus.Media.TEXT ? "" : PATH) + item.shown();
    }

    private static String mediaType(Stimulus item) {
        String extension = InputFiles.extension(item.shown());
        return item.media() == Stimulus.Media.IMAGE
                ? "image/" + extension.replace("jpg", "jpeg")
                : Clip.mediaType(extension);
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        Served item = byAddress.get(Request.getPathInContext(request));
        if (item == null || !List.of("GET", "HEAD").contains(request.getMethod())) {
            return super.handle(request, response, callback);
        }
        try {
            send(item, request, response, callback);
        } catch (IOException e) {
            incidents.record(e.toString());
            Response.writeError(request, response, callback, HttpStatus.SERVICE_UNAVAILABLE_503);
        }
        return true;
    }

    private static void send(Served item, Request request, Response response, Callback callback) throws IOException {
        long size = Files.size(item.file);
        List<String> asked = request.getHeaders().getValuesList(HttpHeader.RANGE);
        List<ByteRange> ranges = ByteRange.parse(asked, size);
        if (!asked.isEmpty() && ranges.isEmpty()) {
            response.getHeaders().put(HttpHeader.CONTENT_RANGE, ByteRange.toNonSatisfiableHeaderValue(size));
            Response.writeError(request, response, callback, HttpStatus.RANGE_NOT_SATISFIABLE_416);
            return;
        }
        ByteRange range = ranges.size() == 1 ? ranges.get(0) : new ByteRange(0, size - 1);
        if (ranges.size() == 1) {
            response.setStatus(HttpStatus.PARTIAL_CONTENT_206);
            response.getHeaders().put(HttpHeader.CONTENT_RANGE, range.toHeaderValue(size));
        }
        response.getHeaders()
                .put(HttpHeader.CONTENT_TYPE, item.mediaType)
                .put(HttpHeader.CONTENT_LENGTH, range.getLength())
                .put(HttpHeader.ACCEPT_RANGES, "bytes")
                .put(HttpHeader.CACHE_CONTROL, "private, max-age=86400, immutable")
                .put("X-Content-Type-Options", "nosniff")
                .put("Access-Control-Allow-Origin", "*");
        ByteBufferPool.Sized buffers =
                new ByteBufferPool.Sized(request.getComponents().getByteBufferPool(), true, BUFFER_BYTES);
        Content.copy(Content.Source.from(buffers, item.file, range.first(), range.getLength()), response, callback);
    }
}
