package nqgrade.grading.rubric;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.base.files.Trees;
import nqgrade.base.source.Language;
import nqgrade.base.text.ShellCommand;
import nqgrade.grading.program.MissingTools;

/**
 * Works out which compilers and interpreters grading by a rubric takes, besides the JDK and make.
 */
public final class NeededTools {
  private NeededTools() {}

  /** Those that its commands start, and those of the sources that it or its material names. */
  public static NavigableSet<String> of(Rubric rubric) throws IOException {
    Optional<ShellCommand> run = rubric.assessment().runCommand();
    List<String> files = new ArrayList<>(rubric.work().layout().landmarks());
    for (Path folder :
        Stream.of(rubric.material().template(), rubric.material().referenceIfPresent())
            .flatMap(Optional::stream)
            .toList()) {
      files.addAll(Trees.files(folder));
    }
    NavigableSet<String> tools =
        MissingTools.neededFor(
            Stream.of(
                    Stream.ofNullable(rubric.work().build().command()),
                    run.stream(),
                    commandsOfRules(rubric))
                .flatMap(commands -> commands),
            files);
    if (tools.isEmpty()
        && files.stream().noneMatch(Language::isSource)
        && !rubric.work().build().product().isEmpty()
        && run.filter(command -> command.program().startsWith("./")).isPresent()) {
      // The students' own build makes the program, and nothing tells whether from C or from C++.
      Collections.addAll(tools, Language.C.tool(), Language.CPP.tool());
    }
    tools.addAll(rubric.assessment().toolsNeeded());
    return tools;
  }

  /** Every program that the commands of its rules start, usual or not. */
  public static List<String> ofRules(Rubric rubric) {
    return commandsOfRules(rubric)
        .flatMap(command -> MissingTools.programsOf(command).stream())
        .distinct()
        .toList();
  }

  private static Stream<ShellCommand> commandsOfRules(Rubric rubric) {
    return rubric.rulesOnCommands().stream().map(Rule.OnCommand::command);
  }
}
