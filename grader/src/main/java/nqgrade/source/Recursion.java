package nqgrade.source;

import com.sun.source.tree.CompilationUnitTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqgrade.finding.Finding;

/** Some method calls itself, directly or through others. */
public record Recursion() implements SourceRule {
  @Override
  public List<Finding> breaches(Sources sources) throws IOException {
    List<CompilationUnitTree> units = new ArrayList<>();
    for (JavaFile file : sources.java()) {
      Optional<CompilationUnitTree> tree = file.tree();
      if (tree.isEmpty()) {
        // The recursion may be in the file that cannot be read.
        return List.of();
      }
      units.add(tree.get());
    }
    if (CallGraph.of(units).hasCycle()) {
      return List.of();
    }
    return List.of(
        Finding.of("recursion-missing", "None of your methods is recursive.")
            .withAdvice(
                "The assignment asks for a method that calls itself, directly or through another"
                    + " method."));
  }
}
