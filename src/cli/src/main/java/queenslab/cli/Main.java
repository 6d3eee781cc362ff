package queenslab.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.UnmatchedArgumentException;
import queenslab.cli.command.AssignmentCommand;
import queenslab.cli.command.CheckCommand;
import queenslab.cli.command.CompareCommand;
import queenslab.cli.command.CountCommand;
import queenslab.cli.command.ExportCommand;
import queenslab.cli.command.GenerateCommand;
import queenslab.cli.command.ListCommand;
import queenslab.cli.command.MarkCommand;
import queenslab.cli.command.MergeCommand;
import queenslab.cli.command.ReportCommand;
import queenslab.cli.command.ShowCommand;
import queenslab.cli.command.SolveCommand;
import queenslab.cli.command.Subcommand;
import queenslab.cli.command.TraceCommand;
import queenslab.cli.option.OptionGroups;
import queenslab.cli.option.Outputs;
import queenslab.cli.option.Spelling;
import queenslab.cli.option.Values;
import queenslab.cli.terminal.Exit;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.contender.Unanswered;
import queenslab.compare.results.Machine;
import queenslab.core.BadInputException;
import queenslab.core.internal.engine.UnknownWordException;

/** The {@code queens} command. */
@Command(
    name = "queens",
    description = "N-Queens in Choco and OR-Tools, checked against a hand-written backtracker.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = Main.Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    commandListHeading = "%nCommands:%n",
    footerHeading = "%nExamples:%n",
    footer = {
      "  queens compare                      four engines on n = 4..10, with a verdict",
      "  queens count 12",
      "  queens solve 8 --queen b4 --queen d5 --all",
      "  queens compare choco:fc,bc,ac -n 8..11 --metric failures",
      "  queens help compare                 the options of one command",
      "  source <(queens completion)         tab completion in bash and zsh",
      "",
      "Exit: 0 done, 1 wrong answer or crash, 2 bad input, 3 cut short by a limit, 130 interrupted."
    })
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Terminal terminal = Terminal.system();
    terminal.ifStuck(() -> terminal.note("Interrupted before there was anything to report."));
    Runtime.getRuntime().addShutdownHook(terminal.interruption().hook());
    int code = run(terminal, arguments);
    terminal.interruption().commandFinished();
    // After Ctrl-C the JVM is already on its way out, with 130.
    if (!terminal.interrupted()) {
      System.exit(code);
    }
  }

  static int run(Terminal terminal, String... arguments) {
    try {
      int code = commandLine(terminal, arguments).execute(arguments);
      terminal.flush();
      return terminal.interrupted() ? Exit.INTERRUPTED : code;
    } catch (Terminal.OutputFailed e) {
      return failure(terminal, e);
    } catch (OutOfMemoryError e) {
      terminal.note("queens: out of memory. Give Java more with QUEENS_OPTS=-Xmx4g.");
      return Exit.WRONG;
    }
  }

  static CommandLine commandLine(Terminal terminal, String... arguments) {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put("count", CountCommand::new);
    commands.put("solve", SolveCommand::new);
    commands.put("compare", () -> new CompareCommand(List.of(arguments)));
    commands.put("mark", MarkCommand::new);
    commands.put("assignment", AssignmentCommand::new);
    commands.put("report", ReportCommand::new);
    commands.put("merge", MergeCommand::new);
    commands.put("check", CheckCommand::new);
    commands.put("trace", TraceCommand::new);
    commands.put("export", ExportCommand::new);
    commands.put("generate", GenerateCommand::new);
    commands.put("list", ListCommand::new);
    commands.put("show", ShowCommand::new);
    commands.put("completion", AutoComplete.GenerateCompletion::new);
    commands.put("help", CommandLine.HelpCommand::new);
    CommandLine line = new CommandLine(new Main());
    // Reading every command's annotations would take longer than counting a small board.
    String first = arguments.length > 0 ? arguments[0] : "";
    if (commands.containsKey(first) && !Set.of("completion", "help").contains(first)) {
      commands.keySet().retainAll(Set.of(first));
    }
    commands.forEach((name, command) -> line.addSubcommand(name, command.get()));
    line.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, OptionGroups::render);
    return Values.register(line)
        .setHelpSectionMap(line.getHelpSectionMap())
        .setOut(new PrintWriter(terminal.out()))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setColorScheme(Help.defaultColorScheme(terminal.colour() ? Help.Ansi.ON : Help.Ansi.OFF))
        .setExecutionStrategy(parsed -> execute(terminal, parsed))
        .setParameterExceptionHandler((e, all) -> usageError(terminal, e));
  }

  private static int execute(Terminal terminal, CommandLine.ParseResult parsed) {
    if (!parsed.hasSubcommand()
        || !(parsed.subcommand().commandSpec().userObject() instanceof Subcommand command)) {
      return new CommandLine.RunLast().execute(parsed);
    }
    Integer helped = CommandLine.executeHelpRequest(parsed);
    try {
      return helped != null
          ? helped
          : Outputs.guard(parsed.subcommand(), terminal, () -> command.run(terminal));
    } catch (Exception e) {
      return failure(terminal, e);
    }
  }

  private static int usageError(Terminal terminal, CommandLine.ParameterException e) {
    if (e.getCause() instanceof Values.Refused refused) {
      String name = e.getArgSpec() instanceof OptionSpec option ? option.longestName() : "n";
      terminal.note("queens: " + name.replaceFirst("^-n$", "n") + " " + refused.getMessage());
      return Exit.BAD_INPUT;
    }
    if (e.getCause() instanceof BadInputException bad) {
      return failure(terminal, bad);
    }
    CommandSpec command = e.getCommandLine().getCommandSpec();
    String hint = e instanceof UnmatchedArgumentException unmatched ? hint(unmatched, command) : "";
    // picocli lists an enum's constants in capitals, and users write them in lower case.
    String message =
        Pattern.compile("one of \\[.*?\\]")
            .matcher(String.valueOf(e.getMessage()).replace("(case-insensitive) ", ""))
            .replaceFirst(choices -> choices.group().toLowerCase(Locale.ROOT));
    terminal.note(
        "queens: " + message + "." + hint + " See `" + command.qualifiedName() + " --help`.");
    return Exit.BAD_INPUT;
  }

  private static String hint(UnmatchedArgumentException e, CommandSpec command) {
    String typed = e.getUnmatched().stream().findFirst().orElse("");
    List<String> labels = command.positionalParameters().stream().map(ArgSpec::paramLabel).toList();
    if (typed.equals("-n") && labels.contains("N")) {
      String example = "as in `" + command.qualifiedName() + " 8`";
      return " Give n by itself, " + (labels.size() == 1 ? example : "without -n") + ".";
    }
    Map<String, ?> known = e.isUnknownOption() ? command.optionsMap() : command.subcommands();
    // Any one-letter option is near any other.
    return typed.length() > 2 ? Spelling.suggestion(typed, known.keySet()) : "";
  }

  private static int failure(Terminal terminal, Exception e) {
    if (e instanceof Terminal.OutputFailed output && output.readerLeft()) {
      return Exit.DONE;
    }
    if (e instanceof BadInputException || e instanceof Terminal.OutputFailed) {
      String hint =
          e instanceof UnknownWordException slip
              ? Spelling.suggestion(slip.typed(), slip.known())
              : "";
      terminal.note("queens: " + e.getMessage() + hint);
      return Exit.BAD_INPUT;
    }
    if (e instanceof Unanswered end) {
      terminal.note("queens: " + end.namedNote());
      return end.status().crashed() ? Exit.WRONG : Exit.BAD_INPUT;
    }
    StringWriter trace = new StringWriter();
    e.printStackTrace(new PrintWriter(trace));
    terminal.note("queens: crashed: " + trace);
    return Exit.WRONG;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      Machine here = Machine.current();
      List<String> lines = new ArrayList<>(here.libraries());
      lines.add(0, "Queens Lab " + here.queensLab());
      lines.add("Java " + Runtime.version());
      return lines.toArray(String[]::new);
    }
  }
}
