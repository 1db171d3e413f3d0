package dev.opbn.tools;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs a script's successive commands in one JVM. Most of a short command's time goes on loading and compiling. */
final class Batch {
    private static final String FUNCTIONS = """
            queue() {
              case $1 in train | curve) set -- "$@" %s ;; esac
              printf '%%s\\t' "$@" >>"$QUEUE"
              echo >>"$QUEUE"
            }
            flush() {
              "$JAVA" --add-modules jdk.incubator.vector -XX:+UseSerialGC -cp "$BATCH_PATH" dev.opbn.tools.Batch "$QUEUE"
            }
            opbn() { queue "$@"; flush; }
            """.formatted(Workspace.QUICK);

    private static final Pattern PLAIN_LINES = Pattern.compile("(?m)(^opbn [^|<>&;\\n]*\\n)+");

    private Batch() {}

    /** The script, with each run of plain {@code opbn} lines queued, and then carried out together. */
    static String of(String script) {
        return FUNCTIONS
                + PLAIN_LINES
                        .matcher(script.replace("\\\n", ""))
                        .replaceAll(run ->
                                Matcher.quoteReplacement(run.group().replaceAll("(?m)^opbn ", "queue ") + "flush\n"));
    }

    public static void main(String[] args) throws IOException {
        Main.configureJvm();
        Path queue = Path.of(args[0]);
        String commands = Files.readString(queue);
        Files.delete(queue);
        PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        System.exit(commands.lines()
                .mapToInt(command -> Main.run(command.split("\t"), out, err))
                .filter(code -> code != 0)
                .findFirst()
                .orElse(0));
    }
}
