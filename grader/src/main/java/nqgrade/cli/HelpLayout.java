package nqgrade.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** What our help adds to picocli's: commands grouped by who uses them, and the built-in rubrics. */
final class HelpLayout {
  /** Commands that one kind of user needs, in the order of their use. */
  record Group(String heading, List<String> commands) {}

  static final List<Group> GROUPS =
      List.of(
          new Group("To prepare an assignment", List.of("init", "verify", "regenerate", "kit")),
          new Group(
              "To grade a class",
              List.of("collect", "grade", "review", "export", "publish", "term")),
          new Group("For students", List.of("check", "validate", "show")),
          new Group("For everyone", List.of("doctor", "help")));

  private static final String RUBRICS = "rubrics";

  private HelpLayout() {}

  static void apply(CommandSpec command) {
    if (command.findOption("--help") == null) {
      command.addOption(
          OptionSpec.builder("-h", "--help")
              .usageHelp(true)
              .description("Show this help.")
              .build());
    }
    UsageMessageSpec usage =
        command.usageMessage().sortOptions(false).synopsisHeading("Usage: ").commandListHeading("");
    usage.sectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, HelpLayout::groups);
    usage.sectionMap().put(UsageMessageSpec.SECTION_KEY_SYNOPSIS, HelpLayout::synopsis);
    usage.sectionMap().put(RUBRICS, HelpLayout::rubrics);
    List<String> sections = new ArrayList<>(usage.sectionKeys());
    sections.add(sections.indexOf(UsageMessageSpec.SECTION_KEY_FOOTER_HEADING), RUBRICS);
    usage.sectionKeys(sections);
  }

  /** Names only the options that are required. */
  private static String synopsis(Help help) {
    String required =
        help.commandSpec().options().stream()
            .filter(OptionSpec::required)
            .map(option -> option.longestName() + "=" + option.paramLabel() + " ")
            .collect(Collectors.joining());
    return help.abbreviatedSynopsis().replace("[OPTIONS]", required + "[OPTIONS]");
  }

  private static String groups(Help help) {
    if (help.subcommands().isEmpty()) {
      return "";
    }
    StringBuilder text = new StringBuilder();
    for (Group group : GROUPS) {
      text.append('\n').append(group.heading()).append(":\n");
      for (String name : group.commands()) {
        CommandSpec command = Objects.requireNonNull(help.subcommands().get(name)).commandSpec();
        text.append("  %-10s  %s\n".formatted(name, command.usageMessage().description()[0]));
      }
    }
    return text.toString();
  }

  private static String rubrics(Help help) {
    if (help.subcommands().isEmpty() && help.commandSpec().findOption("--rubric") == null) {
      return "";
    }
    // A kit's checker has none.
    List<String> names = RubricOptions.reader().builtIn();
    return names.isEmpty() ? "" : "\nBuilt-in rubrics: " + String.join(", ", names) + ".\n";
  }
}
