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

    @Test
    void importsBetweenPackagesRunOneWay() throws IOException {
        Map<String, Set<String>> imports = imports();
        assertThat(imports.get("dev.opbn.tools.cli.commands")).contains("dev.opbn.tools.cli.options");
        assertThat(imports.get("dev.opbn.internal.fit")).contains("dev.opbn.internal.model");
        imports.keySet().removeIf(ArchitectureTest::isPublicApi);
        assertThat(importsOnCycles(imports)).isEmpty();
    }

    @Test
    void importsBetweenModulesRunOneWay() throws IOException {
        Map<String, Set<String>> byModule = new TreeMap<>();
        imports()
                .forEach((from, targets) -> targets.stream()
                        .map(ArchitectureTest::moduleOf)
                        .filter(to -> !to.equals(moduleOf(from)))
                        .forEach(byModule.computeIfAbsent(moduleOf(from), key -> new TreeSet<>())::add));
        assertThat(byModule.get("autograd")).isEmpty();
        assertThat(byModule.get("datasets")).isEmpty();
        assertThat(byModule.get("opbn")).containsExactly("autograd", "datasets");
        assertThat(importsOnCycles(byModule)).isEmpty();
    }

    @Test
    void aCycleThroughThreePackagesIsFound() {
        Map<String, Set<String>> imports = Map.of("a", Set.of("b"), "b", Set.of("c", "d"), "c", Set.of("a"));
        assertThat(importsOnCycles(imports)).containsExactlyInAnyOrder("a > b", "b > c", "c > a");
    }

    /** A public package and the internals behind it may use each other, as readers do with InputException. */
    private static boolean isPublicApi(String name) {
        return !name.contains(".internal") && !List.of("tools", "bench").contains(moduleOf(name));
    }

    private static String moduleOf(String name) {
        return MODULES.stream()
                .filter(module -> name.startsWith("dev.opbn." + module))
                .findFirst()
                .orElse("opbn");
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
