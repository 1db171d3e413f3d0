package dev.opbn.tools.collect.store;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import java.util.function.LongConsumer;

/**
 * Runs work on the database, one piece at a time, and returns only once it is on the disk. All that is waiting shares a
 * commit, so a slow disk makes the batches larger and not the queue longer.
 */
public final class Committer implements AutoCloseable {
    private final BlockingQueue<Pending<?>> waiting = new LinkedBlockingQueue<>();
    private final Sql sql;
    private final LongConsumer tally;
    private long tallied = -1;

    private record Pending<T>(Function<Sql, T> work, CompletableFuture<T> outcome) {
        /** Does the work, and returns the way to tell its outcome, which must wait for the commit. */
        Runnable run(Sql sql) {
            sql.script("SAVEPOINT work");
            try {
                T result = work.apply(sql);
                sql.script("RELEASE work");
                return () -> outcome.complete(result);
            } catch (StoreException ofTheWholeBatch) {
                throw ofTheWholeBatch;
            } catch (RuntimeException failure) {
                sql.script("ROLLBACK TO work; RELEASE work");
                return () -> outcome.completeExceptionally(failure);
            }
        }
    }

    private final Thread thread = new Thread(this::commitUntilInterrupted, "opbn-store");
    private boolean closed;

    public Committer(Database database) {
        this(database.openForWriting(), database.tally()::write);
    }

    /** Leaves the study's files as they are. */
    public static Committer forPreview(Database database) {
        return new Committer(database.openForPreview(), answers -> {});
    }

    private Committer(Sql sql, LongConsumer tally) {
        this.sql = sql;
        this.tally = tally;
        thread.setDaemon(true);
        thread.start();
    }

    /** If the work throws, its changes are undone and the exception is thrown here. */
    public <T> T commit(Function<Sql, T> work) {
        try {
            return submit(work).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private synchronized <T> CompletableFuture<T> submit(Function<Sql, T> work) {
        if (closed) {
            throw new IllegalStateException("The server is stopping");
        }
        Pending<T> pending = new Pending<>(work, new CompletableFuture<>());
        waiting.add(pending);
        return pending.outcome();
    }

    private void commitUntilInterrupted() {
        try {
            while (true) {
                commitWaiting(new ArrayList<>(List.of(waiting.take())));
            }
        } catch (InterruptedException closing) {
            commitWaiting(new ArrayList<>());
        }
    }

    private void commitWaiting(List<Pending<?>> batch) {
        waiting.drainTo(batch);
        try {
            List<Runnable> outcomes = sql.atomically(
                    () -> batch.stream().map(pending -> pending.run(sql)).toList());
            long answers = new AnswerRows(sql).count();
            if (answers != tallied) {
                tally.accept(answers);
                tallied = answers;
            }
            outcomes.forEach(Runnable::run);
        } catch (RuntimeException | Error failure) {
            batch.forEach(pending -> pending.outcome().completeExceptionally(failure));
        }
    }

    /** Finishes what is waiting. Closing the last connection folds the log into the database's own file. */
    @Override
    public synchronized void close() {
        closed = true;
        thread.interrupt();
        try {
            thread.join();
            sql.close();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
