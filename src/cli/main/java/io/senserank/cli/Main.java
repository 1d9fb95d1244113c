package io.senserank.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import io.senserank.cli.dedupe.DedupeCommand;
import io.senserank.cli.eval.BenchCommand;
import io.senserank.cli.eval.EvalCommand;
import io.senserank.cli.install.InstallCommand;
import io.senserank.cli.lexicon.LexiconCommand;
import io.senserank.cli.score.ScoreCommand;
import io.senserank.cli.serve.DemoCommand;
import io.senserank.cli.serve.ServeCommand;
import io.senserank.cli.train.AdaptCommand;
import io.senserank.cli.train.CalibrateCommand;
import io.senserank.cli.train.DistilCommand;
import io.senserank.cli.train.RefitCommand;
import io.senserank.cli.train.TrainCommand;
import io.senserank.cli.train.TuneCommand;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.output.ProxyWriter;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code bin/senserank}. */
@Command(
    name = "senserank",
    description = "Semantic reranking and duplicate detection for Apache Solr.",
    mixinStandardHelpOptions = true,
    version = "SenseRank 0.3.0",
    scope = ScopeType.INHERIT,
    usageHelpWidth = 100,
    subcommands = {
      DemoCommand.class,
      ServeCommand.class,
      InstallCommand.class,
      TuneCommand.class,
      AdaptCommand.class,
      TrainCommand.class,
      DistilCommand.class,
      RefitCommand.class,
      ScoreCommand.class,
      DedupeCommand.class,
      CalibrateCommand.class,
      LexiconCommand.class,
      EvalCommand.class,
      BenchCommand.class,
    })
public final class Main {
  private Main() {}

  /** Runs a command, and exits with 0 if it succeeded. */
  public static void main(String[] args) {
    PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    AtomicBoolean reported = new AtomicBoolean();
    // Memory may also run out on a thread that the command does not wait for.
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> {
          if (!isOutOfMemory(failure)) {
            failure.printStackTrace(err);
          } else if (reported.compareAndSet(false, true)) {
            System.exit(fail(failure, err));
          }
        });
    // System.out would swallow the cause of a failure to write.
    System.exit(
        run(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8), err, args));
  }

  static int run(Writer output, PrintWriter err, String... args) {
    List<IOException> writeFailures = new ArrayList<>();
    PrintWriter out =
        new PrintWriter(
            new ProxyWriter(output) {
              @Override
              protected void handleIOException(IOException e) throws IOException {
                if (writeFailures.isEmpty()) {
                  writeFailures.add(e);
                }
                throw e;
              }
            });
    CommandLine line =
        new CommandLine(new Main())
            .setOut(out)
            .setErr(err)
            // A text such as "@everyone" is not the name of a file of arguments.
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setParameterExceptionHandler(
                (e, given) -> {
                  String command = e.getCommandLine().getCommandSpec().qualifiedName();
                  report(err, withoutPasswords(e.getMessage()) + " (see " + command + " --help)");
                  return ExitCode.USAGE;
                })
            .setExecutionExceptionHandler((e, command, given) -> fail(e, err));
    int status;
    try {
      status = line.execute(args.length == 0 ? new String[] {"--help"} : args);
    } catch (OutOfMemoryError e) {
      status = fail(e, err);
    }
    // A PrintWriter swallows errors, and a full disk must not look like success.
    if (out.checkError() && status == ExitCode.OK) {
      report(err, "could not write all of the output: " + describe(writeFailures.get(0)));
      status = ExitCode.SOFTWARE;
    }
    err.flush();
    return status;
  }

  private static int fail(Throwable failure, PrintWriter err) {
    report(err, isOutOfMemory(failure) ? outOfMemory() : withRootCause(describe(failure), failure));
    if (System.getProperty("senserank.log") != null) {
      failure.printStackTrace(err);
    }
    return ExitCode.SOFTWARE;
  }

  private static boolean isOutOfMemory(Throwable failure) {
    return Throwables.getCausalChain(failure).stream().anyMatch(OutOfMemoryError.class::isInstance);
  }

  private static String outOfMemory() {
    long megabytes = Runtime.getRuntime().maxMemory() >> 20;
    return "out of memory with a heap of %d MB; give it more, as in SENSERANK_OPTS=-Xmx%dg"
        .formatted(megabytes, megabytes / 512 + 1);
  }

  /** Libraries wrap the system's complaint, such as "No space left on device", in vaguer ones. */
  private static String withRootCause(String message, Throwable failure) {
    Throwable root = Throwables.getRootCause(failure);
    boolean fromSystem =
        root.getClass() == IOException.class || root instanceof FileSystemException;
    return fromSystem && !message.contains(describe(root))
        ? message + ": " + describe(root)
        : message;
  }

  private static String describe(Throwable failure) {
    Throwable cause = failure.getCause();
    // Parallel streams rethrow a copy, whose message starts with the name of the class.
    if (cause != null
        && (failure instanceof UncheckedIOException
            || cause.toString().equals(failure.getMessage()))) {
      return describe(cause);
    }
    if (failure instanceof FileSystemException e && e.getReason() == null) {
      String kind = e.getClass().getSimpleName().replace("Exception", "");
      return e.getFile() + ": " + String.join(" ", StringUtils.splitByCharacterTypeCamelCase(kind));
    }
    return failure.getMessage() == null ? failure.toString() : failure.getMessage();
  }

  /** The complaint about a mistyped option quotes its value, which may be user:password. */
  private static String withoutPasswords(@Nullable String message) {
    return String.valueOf(message).replaceAll("(?<=\\w):(?!\\s)[^']*", ":***");
  }

  private static void report(PrintWriter err, String message) {
    err.println("senserank: " + StringUtils.normalizeSpace(message));
  }
}
