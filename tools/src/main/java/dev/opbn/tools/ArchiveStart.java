package dev.opbn.tools;

import java.io.File;
import java.util.List;
import java.util.Set;

/** The start on the archive's own runtime, whose version we chose, and whose ahead-of-time cache we made. */
final class ArchiveStart {
    /** The runtime is linked with this property: the time of the jar for which the cache was made. */
    private static final String JAR_TIME = "opbn.archive.jarTime";

    /** These use a model and fit nothing. */
    private static final Set<String> LOOK_UPS =
            Set.of("neighbors", "predict", "embed", "distances", "evaluate", "info");

    private static final long MOST_BYTES_OF_A_SMALL_JOB = 16 << 20;

    private ArchiveStart() {}

    static boolean applies() {
        return System.getProperty(JAR_TIME) != null;
    }

    static void prepare(List<String> arguments) {
        restoreJarTime();
        if (isSmall(arguments)) {
            useScalarKernels();
        } else {
            loadVectorModule();
        }
    }

    /** Java ignores the cache once the jar has another time, which pip, zip and cp all give it. */
    private static void restoreJarTime() {
        File jar = new File(System.getProperty("java.class.path"));
        long made = Long.getLong(JAR_TIME, 0);
        if (jar.lastModified() != made) {
            boolean unused = jar.setLastModified(made);
        }
    }

    /** Whether the command would end before the JIT had compiled the vector kernels, which crawl until then. */
    static boolean isSmall(List<String> arguments) {
        if (arguments.isEmpty() || !LOOK_UPS.contains(arguments.get(0))) {
            return false;
        }
        long bytes = 0;
        for (int i = 1; i < arguments.size(); i++) {
            String word = arguments.get(i);
            if (word.startsWith("--out") || arguments.get(i - 1).equals("--out")) {
                continue;
            }
            File named = new File(word.substring(word.lastIndexOf('=') + 1));
            if (word.startsWith("--items") || word.startsWith("@") || (named.exists() && !named.isFile())) {
                return false;
            }
            bytes += named.length();
        }
        return bytes <= MOST_BYTES_OF_A_SMALL_JOB;
    }

    static void useScalarKernels() {
        System.setProperty("opbn.kernels", "scalar");
    }

    /**
     * Java links no class ahead of time if it starts with an incubator module, and the cache then gains nothing. So the
     * module is loaded now, by the call with which the JDK loads its own agents' modules.
     */
    private static void loadVectorModule() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This runtime cannot load the vector module. Build the archive with JDK 25.", e);
        }
    }
}
