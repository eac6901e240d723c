package nqgrade.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Speeds up javac and jar. */
final class Tuning {
  Tuning(Jdk jdk, Optional<Path> cache, Stage stage) {}

  List<Path> shimsFor(Launch launch) {
    return List.of();
  }

  void cancel() {}
}
