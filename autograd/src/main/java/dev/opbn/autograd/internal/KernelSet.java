package dev.opbn.autograd.internal;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Which kernels run. The choice is made once, and no vector class is loaded unless it is chosen. */
public record KernelSet(boolean vector, boolean fma, String name) {
    static final KernelSet SCALAR = new KernelSet(false, false, "scalar");
    public static final KernelSet BEST = choose();

    private static boolean warm;

    /** Returns once the JIT has compiled the best kernels. Later calls wait for the first. */
    public static synchronized void warmUp() {
        if (!warm && BEST.vector && Lanes.areNative()) {
            new WarmUp(BEST).run();
        }
        warm = true;
    }

    Kernels newKernels() {
        return vector ? new VectorKernels() : new ScalarKernels();
    }

    PairKernels newPairKernels() {
        return vector ? new VectorPairKernels() : new ScalarPairKernels();
    }

    Tiles newTiles() {
        return vector ? new VectorTiles(fma) : new ScalarTiles();
    }

    private static KernelSet choose() {
        if ("scalar".equals(System.getProperty("opbn.kernels"))) {
            return SCALAR;
        }
        if (!hasVectorApi()) {
            return fallBack("start Java with --add-modules jdk.incubator.vector to switch the vector kernels on");
        }
        if (ModuleLayer.boot().findModule("jdk.management").isEmpty()) {
            return fallBack("add the module jdk.management, which tells whether this JVM can run the vector kernels");
        }
        Optional<String> obstacle = obstacleToC2(KernelSet::option);
        if (obstacle.isPresent()) {
            return fallBack("the vector kernels need HotSpot's C2 compiler; " + obstacle.get());
        }
        if (!Lanes.areAccelerated()) {
            return fallBack("this CPU has no suitable vector unit");
        }
        boolean fma = option("UseFMA").equals("true");
        return new KernelSet(true, fma, "vector, " + Lanes.LANES * Float.SIZE + " bits, " + (fma ? "FMA" : "no FMA"));
    }

    /** The module need not be in the boot layer. */
    private static boolean hasVectorApi() {
        try {
            Class.forName("jdk.incubator.vector.FloatVector", false, KernelSet.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }

    private static KernelSet fallBack(String reason) {
        System.getLogger("dev.opbn.autograd")
                .log(System.Logger.Level.WARNING, "Running on the scalar kernels, which are much slower: " + reason);
        return SCALAR;
    }

    /** What to change, given the values of the JVM's flags, if C2 will not compile the kernels. */
    static Optional<String> obstacleToC2(UnaryOperator<String> option) {
        if (!option.apply("UseCompiler").equals("true")) {
            return Optional.of("use a HotSpot JVM, without -Xint");
        }
        if (option.apply("UseJVMCICompiler").equals("true")) {
            return Optional.of("add -XX:-UseJVMCICompiler to use it in place of Graal");
        }
        if (option.apply("CompilationMode").equals("quick-only")) {
            return Optional.of("drop -XX:CompilationMode=quick-only");
        }
        if (option.apply("NeverActAsServerClassMachine").equals("true")) {
            return Optional.of("drop -XX:+NeverActAsServerClassMachine");
        }
        boolean stopsEarly = option.apply("TieredCompilation").equals("true")
                && !option.apply("TieredStopAtLevel").equals("4");
        return stopsEarly ? Optional.of("drop -XX:TieredStopAtLevel") : Optional.empty();
    }

    /** A HotSpot flag's value, or nothing on a JVM that lacks it. */
    private static String option(String name) {
        try {
            HotSpotDiagnosticMXBean vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            return vm == null ? "" : vm.getVMOption(name).getValue();
        } catch (IllegalArgumentException unknown) {
            return "";
        }
    }
}
