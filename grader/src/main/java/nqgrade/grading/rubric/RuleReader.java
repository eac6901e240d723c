package nqgrade.grading.rubric;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.YamlValue;
import nqgrade.base.source.Language;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.text.InputException;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Words;
import nqgrade.grading.assessment.Assessment;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.rules.ClassPattern;
import nqgrade.grading.rules.ForbiddenClassesRule;
import nqgrade.grading.rules.HeaderRule;
import nqgrade.grading.rules.NoRecursionRule;
import nqgrade.grading.rules.ProtectedCodeRule;
import nqgrade.grading.rules.ReadmeListingRule;
import nqgrade.grading.rules.RecursionRule;
import nqgrade.grading.rules.RequiredFilesRule;
import nqgrade.grading.rules.SourceRule;
import nqgrade.grading.rules.WorkRule;

/**
 * Reads a rubric's rules. Each is a consequence alone, or a consequence with the rule's options.
 */
final class RuleReader {
  private static final String CONSEQUENCE = "consequence";

  private final Assessment assessment;
  private final CourseMaterial material;

  RuleReader(Assessment assessment, CourseMaterial material) {
    this.assessment = assessment;
    this.material = material;
  }

  Rule read(YamlValue rule) {
    if (rule.isMapping() && rule.find("command").isPresent()) {
      return commandRule(rule.allow(CONSEQUENCE, "command"));
    }
    if (assessment.hasChecksFor(rule.key())) {
      return new Rule.OnRuns(rule.key(), consequence(rule.allow(CONSEQUENCE, "tag", "test")));
    }
    if (rule.isMapping() && (rule.find("tag").isPresent() || rule.find("test").isPresent())) {
      throw rule.error("a rule with a `tag` or `test` needs a rubric with `checks`");
    }
    if (rule.key().equals(Rule.EXAMPLE) || rule.key().equals(Rule.FORMAT)) {
      example(rule);
      return new Rule.OnRuns(rule.key(), consequence(withoutOptions(rule)));
    }
    WorkRule test = testOf(rule);
    return new Rule.OnWork(rule.key(), consequence(rule), test);
  }

  private static Rule commandRule(YamlValue rule) {
    ShellCommand command = new ShellCommand(rule.get("command").text());
    if (command.readsFile() || command.writesFile() || command.takesArguments()) {
      throw rule.get("command")
          .error(
              "a rule's command is run once, with no case, so it has no placeholders; name an input"
                  + " under `provide`, and write its name here");
    }
    return new Rule.OnCommand(rule.key(), consequence(rule), command);
  }

  private static Consequence consequence(YamlValue rule) {
    return (rule.isMapping() ? rule.get(CONSEQUENCE) : rule).parse(Consequence::parse);
  }

  private WorkRule testOf(YamlValue rule) {
    return switch (rule.key()) {
      case "recursion" -> plain(rule, new RecursionRule());
      case "no-recursion" -> plain(rule, new NoRecursionRule());
      case "forbidden" ->
          new ForbiddenClassesRule(
              option(rule, "classes").stream()
                  .map(name -> name.parse(ClassPattern::parse))
                  .toList());
      case Rule.FILES ->
          new RequiredFilesRule(
              option(rule, "names").stream().map(RuleReader::alternatives).toList());
      case "header" ->
          new HeaderRule(
              option(rule, "fields").stream().map(YamlValue::text).toList(),
              material.template().orElse(null));
      case "protected-code" -> protectedCode(rule);
      case "readme-listing" -> plain(rule, new ReadmeListingRule());

      case "example-files" -> {
        RunPlan.Example example = example(rule);
        yield plain(
            rule,
            new RequiredFilesRule(
                Stream.of(example.input(), example.output())
                    .map(file -> List.of(String.valueOf(file.getFileName())))
                    .toList()));
      }
      default ->
          throw rule.error(
              Words.unknown("rule", rule.key(), Rule.BUILT_IN)
                  + (Words.nearest(rule.key(), Rule.BUILT_IN).isPresent()
                      ? ""
                      : ", or give it a `command`"));
    };
  }

  private static List<String> alternatives(YamlValue names) {
    if (names.texts().isEmpty()) {
      throw names.error("an entry of `names` is empty; give a file name, or remove it");
    }
    return names.texts();
  }

  private RunPlan.Example example(YamlValue rule) {
    String needs = "rule `%s` needs a rubric with `tiers` and an `example`; remove it";
    return assessment.example().orElseThrow(() -> rule.error(needs.formatted(rule.key())));
  }

  private SourceRule protectedCode(YamlValue rule) {
    List<String> members = option(rule, "members").stream().map(YamlValue::text).toList();
    ProtectedCodeRule test =
        new ProtectedCodeRule(
            material
                .template()
                .orElseThrow(
                    () ->
                        rule.error(
                            "this rule compares with the template; add `template` under"
                                + " `material`")),
            members);
    List<String> unknown;
    try {
      if (SourceFiles.template(test.template()).language() != Language.JAVA) {
        throw rule.error("this rule compares only Java, and the template has none; remove it");
      }
      unknown = test.unknownMembers();
    } catch (IOException e) {
      throw InputException.unreadable(test.template(), e);
    }
    if (!unknown.isEmpty()) {
      throw rule.get("members")
          .error(
              "the template has no "
                  + Words.or(Words.quoted(unknown))
                  + "; name a class, or a member as Class.member");
    }
    return test;
  }

  private static WorkRule plain(YamlValue rule, WorkRule test) {
    withoutOptions(rule);
    return test;
  }

  private static YamlValue withoutOptions(YamlValue rule) {
    return rule.isMapping() ? rule.allow(CONSEQUENCE) : rule;
  }

  private static List<YamlValue> option(YamlValue rule, String key) {
    List<YamlValue> items =
        rule.isMapping() ? rule.allow(CONSEQUENCE, key).get(key).items() : List.of();
    if (items.isEmpty()) {
      throw rule.error(
          "rule `%s` needs `%s` and a list of `%s` on indented lines under it"
              .formatted(rule.key(), CONSEQUENCE, key));
    }
    return items;
  }
}
