package dev.opbn.tools.report;

import dev.opbn.tools.figures.draw.DataUrls;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Pattern;

/** Makes one file of the page, the files that it links to, and its content. */
final class Page {
    private static final String CONTENT = "{{content}}";
    private static final Pattern LINK = Pattern.compile("(?<=\")\\./([\\w./-]+\\.(css|js))(?=\")");
    private static final String WEB_JARS = "webjars/";

    private Page() {}

    static String around(String content) {
        String page = new String(resource("page.html"), StandardCharsets.UTF_8);
        // The content comes last, so that nothing in it is taken for a link.
        return LINK.matcher(page)
                .replaceAll(link -> DataUrls.of(mediaType(link.group(2)), resource(link.group(1))))
                .replace(CONTENT, content);
    }

    private static String mediaType(String extension) {
        return (extension.equals("css") ? "text/css" : "text/javascript") + ";charset=utf-8";
    }

    private static byte[] resource(String link) {
        String name = link.startsWith(WEB_JARS) ? "/META-INF/resources/" + link : link;
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
