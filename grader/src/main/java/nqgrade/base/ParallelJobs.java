package nqgrade.base;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Does the same work on many items, a few at a time. */
public final class ParallelJobs {
  /** The work on one item. */
  public interface Job<T, R> {
    R apply(T item) throws IOException, InterruptedException;
  }

  private ParallelJobs() {}

  /** The results in the items' order, which is also the order that they start in. */
  public static <T, R> List<R> map(List<T> items, int atOnce, Job<T, R> job) throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(atOnce);
    try {
      CompletionService<R> ended = new ExecutorCompletionService<>(pool);
      List<Future<R>> futures =
          items.stream().map(item -> ended.submit(() -> job.apply(item))).toList();
      for (int i = 0; i < futures.size(); i++) {
        resultOf(ended.take());
      }
      List<R> results = new ArrayList<>();
      for (Future<R> future : futures) {
        results.add(resultOf(future));
      }
      return results;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } finally {
      pool.shutdownNow();
    }
  }

  /** Starts a task on a thread of its own; {@link #resultOf} waits for it. */
  public static <R> Future<R> inBackground(Callable<R> task) {
    FutureTask<R> future = new FutureTask<>(task);
    Thread thread = new Thread(future);
    thread.setDaemon(true);
    thread.start();
    return future;
  }

  /** Waits for a task, and throws what it threw. */
  public static <R> R resultOf(Future<R> task) throws IOException {
    try {
      return task.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e.getCause());
    }
  }
}
