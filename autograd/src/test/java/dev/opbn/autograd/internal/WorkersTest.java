package dev.opbn.autograd.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class WorkersTest {
    /** The timeout only ends a wait that would never end. */
    @Test
    @Timeout(60)
    void anIdleHelperSleepsAndEndsWithItsWorkers() throws InterruptedException {
        Thread helper;
        try (Workers workers = new Workers(2, KernelSet.SCALAR)) {
            Set<Thread> threads = ConcurrentHashMap.newKeySet();
            Phaser bothAtWork = new Phaser(2);
            workers.run(2, 2, (worker, part) -> {
                threads.add(Thread.currentThread());
                bothAtWork.arriveAndAwaitAdvance();
            });
            threads.remove(Thread.currentThread());
            assertThat(threads).hasSize(1);
            helper = threads.iterator().next();
            while (helper.getState() == Thread.State.RUNNABLE) {
                Thread.sleep(1);
            }
            assertThat(helper.getState()).isEqualTo(Thread.State.WAITING);
        }
        helper.join();
    }
}
