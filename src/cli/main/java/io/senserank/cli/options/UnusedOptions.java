package io.senserank.cli.options;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** Refuses options that would have no effect, so that none is silently ignored. */
public final class UnusedOptions {
  private UnusedOptions() {}

  /**
   * Fails if any of the options was given.
   *
   * @param reason follows the option's name in the message, as in "is for a collection"
   */
  public static void refuse(CommandSpec command, List<String> options, String reason) {
    for (String option : options) {
      if (command.commandLine().getParseResult().hasMatchedOption(option)) {
        throw new IllegalArgumentException(option + " " + reason);
      }
    }
  }
}
