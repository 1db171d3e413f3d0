package dev.opbn.autograd.internal;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** Which kernels run. The choice is made once, and no vector class is loaded unless it is chosen. */
public record KernelSet(boolean vector, boolean fma, String name) {
    static final KernelSet SCALAR = new KernelSet(false, false, "scalar");
    public static final KernelSet BEST = choose();

    Kernels newKernels() {
        return vector ? new VectorKernels() : new ScalarKernels();
    }

    Tiles newTiles() {
        return vector ? new VectorTiles(fma) : new ScalarTiles();
    }

    private static KernelSet choose() {
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
            return fallBack("start Java with --add-modules jdk.incubator.vector to switch the vector kernels on");
        }
        if (ModuleLayer.boot().findModule("jdk.management").isEmpty()) {
            return fallBack("add the module jdk.management, which tells whether this JVM can run the vector kernels");
        }
        if (!hasOptimizingCompiler()) {
            return fallBack("the vector kernels need HotSpot's C2 compiler; drop -Xint and -XX:TieredStopAtLevel");
        }
        if (!Lanes.areAccelerated()) {
            return fallBack("this CPU has no suitable vector unit");
        }
        boolean fma = option("UseFMA").equals("true");
        return new KernelSet(true, fma, "vector, " + Lanes.LANES * Float.SIZE + " bits, " + (fma ? "FMA" : "no FMA"));
    }

    private static KernelSet fallBack(String reason) {
        System.getLogger("dev.opbn.autograd")
                .log(System.Logger.Level.WARNING, "Running on the scalar kernels, which are much slower: " + reason);
        return SCALAR;
    }

    private static boolean hasOptimizingCompiler() {
        return option("UseCompiler").equals("true")
                && (option("TieredStopAtLevel").equals("4")
                        || option("TieredCompilation").equals("false"));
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
