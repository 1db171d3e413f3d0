package dev.opbn.tools;

import java.io.File;
import java.io.IOException;
import java.util.List;

/** The start on the archive's own runtime, whose version we chose, and whose ahead-of-time cache we made. */
final class ArchiveStart {
    /** The runtime is linked with this property: the time of the jar for which the cache was made. */
    private static final String JAR_TIME = "opbn.archive.jarTime";

    /** The launchers set this, and leave out the optimising compiler, for commands that use a model and fit nothing. */
    private static final String QUICK = "opbn.archive.quick";

    private static final long MOST_BYTES_OF_A_SMALL_JOB = 16 << 20;

    private ArchiveStart() {}

    static boolean applies() {
        return System.getProperty(JAR_TIME) != null;
    }

    static void prepare(String[] arguments) throws IOException, InterruptedException {
        restoreJarTime();
        if (!Boolean.getBoolean(QUICK)) {
            loadVectorModule();
        } else if (isSmall(List.of(arguments))) {
            useScalarKernels();
        } else {
            System.exit(Relaunch.run(arguments, "-XX:TieredStopAtLevel=4", "-D" + QUICK + "=false"));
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
    private static boolean isSmall(List<String> arguments) {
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
                    .invoke(null, Relaunch.VECTOR_MODULE);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This runtime cannot load the vector module. Build the archive with JDK 25.", e);
        }
    }
}
