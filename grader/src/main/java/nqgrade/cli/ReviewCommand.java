package nqgrade.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import nqgrade.base.text.InputException;
import nqgrade.output.review.ReviewServer;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.sandbox.host.Host;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nqgrade review}: serves the report as a local page that saves decisions. */
@Command(
    name = "review",
    description = "Open the report as a local page that saves your decisions.",
    footer = {
      "",
      "Prints the page's address, and serves it until you press Ctrl-C.",
      "",
      "Example:",
      "  nqgrade review results"
    })
final class ReviewCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "RESULTS",
      arity = "0..1",
      description = "The folder that `grade` wrote. Default: results.")
  private Path folder = Path.of("results");

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Default: one that stays the same for these results, if it is free.")
  private int port;

  @Option(names = "--no-open", description = "Do not open a browser.")
  private boolean noOpen;

  @Option(
      names = "--as",
      paramLabel = "NAME",
      description = "Who is deciding, as each save records it. Default: your account's name.")
  private String reviewer = System.getProperty("user.name");

  private final Terminal terminal;

  ReviewCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (port < 0 || port > 65535) {
      throw new InputException("--port must be from 0 to 65535");
    }
    if (reviewer.isBlank()) {
      throw new InputException("--as needs a name");
    }
    ResultsFolder results = ResultsFolder.existing(folder);
    ReviewServer server = new ReviewServer(results, RubricOptions.reader(), port, reviewer.strip());
    Runtime.getRuntime().addShutdownHook(new Thread(server::close));
    terminal.print(server.address().toString());
    server.changesAtStart().forEach(change -> terminal.tell("Scored again: " + change + "."));
    terminal.tell("Each decision is saved at once to " + results.overrides() + ". Ctrl-C stops.");
    if (!noOpen && !openBrowser(server.address().toString())) {
      terminal.tell("No browser could be opened; open the address above yourself.");
    }
    new CountDownLatch(1).await();
    return ExitCode.DONE;
  }

  private static boolean openBrowser(String address) throws InterruptedException {
    String opener = Host.isMac() ? "open" : "xdg-open";
    try {
      Process process =
          new ProcessBuilder(opener, address)
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.DISCARD)
              .start();
      process.getOutputStream().close();
      return process.waitFor() == 0;
    } catch (IOException absent) {
      return false;
    }
  }
}
