package queenslab.cli.option;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.OptionSpec;

/** Lists a command's options under headings, with the common ones first. */
public final class OptionGroups {
  private record Group(String heading, String options) {}

  /** An option that is in none of these, or would be alone in its group, is a common one. */
  private static final List<Group> GROUPS =
      List.of(
          new Group("Puzzles", "--queen --block --file --diagonals"),
          new Group("The best board", "--minimize --maximize"),
          new Group("Limits", "--time-limit --failure-limit --memory"),
          new Group("Your own programs", "--command --answer"),
          new Group("The report's layout", "--transpose --name"),
          new Group("Gradebooks", "--gradebook --grade-column --grades"),
          new Group("Timing", "--runs --budget --forks --heap --in-process"),
          new Group("Long runs", "--checkpoint --resume --shard --threads"),
          new Group("Help", "--help --version"));

  private OptionGroups() {}

  /** For picocli's section of options. */
  public static String render(Help help) {
    List<OptionSpec> rest = new ArrayList<>(help.commandSpec().options());
    StringBuilder text = new StringBuilder();
    for (Group group : GROUPS) {
      List<String> names = List.of(group.options.split(" "));
      List<OptionSpec> members =
          rest.stream().filter(option -> names.contains(option.longestName())).toList();
      if (members.size() > 1) {
        rest.removeAll(members);
        text.append(section(help, group.heading, members));
      }
    }
    return (rest.isEmpty() ? "" : section(help, "Common options", rest)) + text;
  }

  private static String section(Help help, String heading, List<OptionSpec> options) {
    return help.createHeading("%n" + heading + ":%n") + help.optionListExcludingGroups(options);
  }
}
