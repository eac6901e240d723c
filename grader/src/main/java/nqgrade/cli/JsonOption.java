package nqgrade.cli;

import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import picocli.CommandLine.Option;

/** The flag that puts one JSON object on standard output, and the usual text on standard error. */
final class JsonOption {
  @Option(
      names = "--json",
      description = "Print one JSON object. The usual text goes to standard error.")
  private boolean wanted;

  /** Where the command prints its text for people. */
  Terminal forPeople(Terminal terminal) {
    return !wanted
        ? terminal
        : new Terminal(
            terminal.err(),
            terminal.err(),
            false,
            terminal.errorInteractive(),
            terminal.unicode(),
            false);
  }

  /** Prints a record, with its components' names in snake case, if the flag was given. */
  void print(Terminal terminal, Record result) throws IOException {
    if (wanted) {
      // JSON escapes control characters in its own way, so this goes past Terminal's escaping.
      terminal
          .out()
          .println(
              JsonMapper.builder()
                  .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                  .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                  .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                  .build()
                  .writeValueAsString(result));
    }
  }
}
