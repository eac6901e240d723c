package nqgrade.sandbox.launch;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import nqgrade.sandbox.host.ProcFiles;

/**
 * The processes of a launch, found through /proc. Whether a process belongs to the launch is
 * decided once, when it first appears, so a sample costs one listing of /proc. Create it before the
 * launch starts.
 */
public final class LinuxProcessTree implements ProcessTree {
  private final LongPredicate marked;
  private final Set<Long> strangers = ProcFiles.processes();

  /** Parents come before their children, so a child reaped during a look is not counted twice. */
  private final Map<Long, ProcFiles.Stat> members = new LinkedHashMap<>();

  private long supervisor;
  private long orphansMillis;

  /** {@code marked} recognises a process of the launch that has lost its parent and session. */
  public LinuxProcessTree(LongPredicate marked) {
    this.marked = marked;
  }

  @Override
  public Use look(ProcessHandle root) throws IOException {
    supervisor = root.pid();
    Set<Long> all = ProcFiles.processes();
    if (all.isEmpty()) {
      throw new IOException("cannot list the processes in /proc");
    }
    strangers.retainAll(all);
    refresh();
    for (long pid : all) {
      admit(pid);
    }
    long cpuMillis = orphansMillis;
    int threads = 0;
    long memory = 0;
    for (Map.Entry<Long, ProcFiles.Stat> member : members.entrySet()) {
      ProcFiles.Stat stat = member.getValue();
      cpuMillis += stat.cpuMillis();
      threads += stat.threads();
      memory += ProcFiles.residentBytes(member.getKey());
    }
    return new Use(Duration.ofMillis(cpuMillis), threads, memory);
  }

  @Override
  public List<ThreadSample> sampleThreads() {
    return ThreadSample.confirmed(
        () -> {
          ProcFiles.processes().forEach(this::admit);
          // Read children before parents. A child that has ended by then shows in its parent's
          // figures.
          List<Long> childrenFirst = new ArrayList<>(members.keySet());
          Collections.reverse(childrenFirst);
          return childrenFirst.stream()
              .flatMap(pid -> ThreadSample.inProcess(pid, name -> true).stream())
              .toList();
        });
  }

  @Override
  public List<ProcessHandle> living() {
    return members.entrySet().stream()
        .filter(member -> member.getKey() != supervisor && member.getValue().alive())
        .flatMap(member -> ProcessHandle.of(member.getKey()).stream())
        .toList();
  }

  private void refresh() {
    Set<Long> before = Set.copyOf(members.keySet());
    for (long pid : List.copyOf(members.keySet())) {
      Optional<ProcFiles.Stat> now = ProcFiles.stat(Long.toString(pid));
      if (now.isPresent()) {
        members.put(pid, now.get());
      } else {
        ProcFiles.Stat last = Objects.requireNonNull(members.remove(pid));
        // A process's CPU time is added to the parent that waits for it. An orphan's parent is not
        // ours, so keep its time here.
        if (!before.contains(last.parent())) {
          orphansMillis += last.cpuMillis();
        }
      }
    }
  }

  private void admit(long pid) {
    if (strangers.contains(pid) || members.containsKey(pid)) {
      return;
    }
    ProcFiles.Stat stat = ProcFiles.stat(Long.toString(pid)).orElse(null);
    if (stat == null) {
      return;
    }
    admit(stat.parent());
    if (pid == supervisor
        || members.containsKey(stat.parent())
        || members.containsKey(stat.session())
        || marked.test(pid)) {
      members.put(pid, stat);
    } else if (strangers.contains(stat.parent()) && !stat.busy()) {
      // A busy one may be in the middle of an exec, when its mark cannot be read.
      strangers.add(pid);
    }
  }
}
