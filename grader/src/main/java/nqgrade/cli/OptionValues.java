package nqgrade.cli;

import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nqgrade.grading.rubric.Rule;

/** The values that completion offers for options. picocli takes each list as a class. */
abstract class OptionValues implements Iterable<String> {
  private final Supplier<List<String>> values;

  private OptionValues(Supplier<List<String>> values) {
    this.values = values;
  }

  @Override
  public Iterator<String> iterator() {
    return values.get().iterator();
  }

  static final class Rubrics extends OptionValues {
    Rubrics() {
      super(() -> RubricOptions.reader().builtIn());
    }
  }

  static final class Rules extends OptionValues {
    Rules() {
      super(() -> Stream.concat(Rule.BUILT_IN.stream(), Stream.of(Rule.LETTER_CASE)).toList());
    }
  }

  static final class Format extends OptionValues {
    Format() {
      super(() -> List.of(Rule.FORMAT));
    }
  }

  static final class Isolations extends OptionValues {
    Isolations() {
      super(SandboxOptions::names);
    }
  }

  static final class Targets extends OptionValues {
    Targets() {
      super(() -> ExportCommand.TARGETS);
    }
  }

  static final class Audiences extends OptionValues {
    Audiences() {
      super(() -> KitCommand.AUDIENCES);
    }
  }
}
