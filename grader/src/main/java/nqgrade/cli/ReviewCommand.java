package nqgrade.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import nqgrade.base.files.Installation;
import nqgrade.base.text.InputException;
import nqgrade.output.review.ReviewServer;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.sandbox.host.Host;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nqgrade review}: serves the report as a local page that saves decisions. */
@Command(
    name = "review",
    description = "Open the report as a local page that saves your decisions.",
    footer = {
      "",
      "Prints the page's address, and serves it until you press Ctrl-C.",
      "",
      "Example:",
      "  nqgrade review --as assistant-2"
    })
final class ReviewCommand implements Callable<Integer> {
  @Mixin private ResultsParameter folder = new ResultsParameter();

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
    ResultsFolder results = results();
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

  private ResultsFolder results() {
    Path example = Installation.current().exampleResults();
    if (folder.isAbsent() && Files.isDirectory(example)) {
      terminal.tell(
          "There is no folder `results` here, so this is the example class, from " + example + ".");
      return ResultsFolder.existing(example);
    }
    return folder.existing();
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
