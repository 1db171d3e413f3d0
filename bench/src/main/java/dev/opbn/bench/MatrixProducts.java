package dev.opbn.bench;

import dev.ludovic.netlib.blas.BLAS;
import dev.ludovic.netlib.blas.JavaBLAS;
import dev.opbn.autograd.internal.KernelSet;
import dev.opbn.autograd.internal.Product;
import dev.opbn.autograd.internal.Workers;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;
import org.ejml.dense.row.RandomMatrices_FDRM;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The three products of a large layer on one core: ours, EJML's and netlib's. The counter {@code flops} is GFLOP/s. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(value = 1, jvmArgsPrepend = Workload.VECTOR_FLAG)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class MatrixProducts {
    /** Rows, inputs and outputs: the encoder's and the decoder's large layers of yale, then two of mnist. */
    @Param({"512x1024x200", "128x200x1024", "512x784x800", "512x800x400"})
    public String layer;

    /** Y = X W, dW = X^T dY, and dX = dY W^T. */
    @Param({"forward", "weights", "inputs"})
    public String product;

    private final Workers workers = new Workers(1, KernelSet.BEST);
    private final BLAS blas = JavaBLAS.getInstance();
    private Product p;
    private int depth;

    @Setup
    public void setUp() {
        int[] size = Stream.of(layer.split("x", -1)).mapToInt(Integer::parseInt).toArray();
        if (!blas.getClass().getSimpleName().equals("VectorBLAS")) {
            throw new IllegalStateException("netlib chose " + blas.getClass() + ", not its vector code");
        }
        Random random = new Random(1);
        FMatrixRMaj x = RandomMatrices_FDRM.rectangle(size[0], size[1], random);
        FMatrixRMaj w = RandomMatrices_FDRM.rectangle(size[1], size[2], random);
        FMatrixRMaj y = RandomMatrices_FDRM.rectangle(size[0], size[2], random);
        p = switch (product) {
            case "forward" -> new Product(x, false, w, false, y, false, null);
            case "weights" -> new Product(x, true, y, false, w, false, null);
            case "inputs" -> new Product(y, false, w, true, x, false, null);
            default -> throw new IllegalArgumentException("No product is called " + product);
        };
        depth = p.transposeA() ? p.a().numRows : p.a().numCols;
    }

    @Benchmark
    public void ours(Flops counter) {
        p.run(workers);
        count(counter);
    }

    @Benchmark
    public void ejml(Flops counter) {
        if (p.transposeA()) {
            CommonOps_FDRM.multTransA(p.a(), p.b(), p.c());
        } else if (p.transposeB()) {
            CommonOps_FDRM.multTransB(p.a(), p.b(), p.c());
        } else {
            CommonOps_FDRM.mult(p.a(), p.b(), p.c());
        }
        count(counter);
    }

    /** BLAS stores by columns, so it is asked for C^T = B^T A^T. */
    @Benchmark
    public void netlib(Flops counter) {
        blas.sgemm(
                p.transposeB() ? "T" : "N",
                p.transposeA() ? "T" : "N",
                p.c().numCols,
                p.c().numRows,
                depth,
                1,
                p.b().data,
                p.b().numCols,
                p.a().data,
                p.a().numCols,
                0,
                p.c().data,
                p.c().numCols);
        count(counter);
    }

    private void count(Flops counter) {
        counter.flops += 2L * depth * p.c().getNumElements();
    }
}
