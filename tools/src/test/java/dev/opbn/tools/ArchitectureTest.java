package dev.opbn.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Imports between packages run one way, in every module. */
class ArchitectureTest {
    private static final List<String> MODULES = List.of("autograd", "datasets", "opbn", "tools", "bench");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^package ([\\w.]+);");
    private static final Pattern CLASS = Pattern.compile("\\b(dev\\.opbn(?:\\.[a-z]\\w*)*)\\.[A-Z]");

    /** Temporary: the parts that still have cycles inside them. Delete a line when its cycles are gone. */
    private static final List<String> TANGLED = List.of(
            "dev\\.opbn\\.datasets.*", "dev\\.opbn(\\.(analysis|evaluation|internal).*)?", "dev\\.opbn\\.pretrained.*");

    @Test
    void importsRunOneWay() throws IOException {
        Map<String, Set<String>> imports = imports();
        assertThat(imports.get("dev.opbn.tools.cli.commands")).contains("dev.opbn.tools.cli.options");
        imports.forEach((from, targets) ->
                targets.removeIf(to -> TANGLED.stream().anyMatch(part -> from.matches(part) && to.matches(part))));
        assertThat(importsOnCycles(imports)).isEmpty();
    }

    @Test
    void aCycleThroughThreePackagesIsFound() {
        Map<String, Set<String>> imports = Map.of("a", Set.of("b"), "b", Set.of("c", "d"), "c", Set.of("a"));
        assertThat(importsOnCycles(imports)).containsExactlyInAnyOrder("a > b", "b > c", "c > a");
    }

    private static List<String> importsOnCycles(Map<String, Set<String>> imports) {
        List<String> found = new ArrayList<>();
        imports.forEach((from, targets) -> targets.stream()
                .filter(to -> reachedFrom(to, imports).contains(from))
                .forEach(to -> found.add(from + " > " + to)));
        return found;
    }

    private static Set<String> reachedFrom(String start, Map<String, Set<String>> imports) {
        Set<String> reached = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            imports.getOrDefault(open.pop(), Set.of()).stream()
                    .filter(reached::add)
                    .forEach(open::push);
        }
        return reached;
    }

    /** For each package, the other packages whose classes it names. */
    private static Map<String, Set<String>> imports() throws IOException {
        Map<String, Set<String>> imports = new TreeMap<>();
        for (String module : MODULES) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src", "main", "java"))) {
                for (Path file :
                        files.filter(path -> path.toString().endsWith(".java")).toList()) {
                    String code = Files.readString(file).replaceAll("(?m)^\\s*/?\\*.*|\"dev\\.opbn.*?\"", "");
                    PACKAGE.matcher(code)
                            .results()
                            .map(name -> name.group(1))
                            .forEach(own -> CLASS.matcher(code)
                                    .results()
                                    .map(name -> name.group(1))
                                    .filter(other -> !other.equals(own))
                                    .forEach(imports.computeIfAbsent(own, key -> new TreeSet<>())::add));
                }
            }
        }
        return imports;
    }
}
