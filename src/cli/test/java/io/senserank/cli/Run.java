package io.senserank.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** A finished run of the command line, in this process. */
public record Run(int status, String out, String err) {
  public static Run of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] args = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
    int status = Main.run(out, new PrintWriter(err), args);
    return new Run(status, out.toString(), err.toString());
  }

  /** The output, having checked that the command succeeded. */
  public String output() {
    assertThat(status).as(err).isZero();
    return out;
  }

  /** The message, having checked that the command failed with one line. */
  public String refusal() {
    assertThat(status).as(out).isNotZero();
    assertThat(err).startsWith("senserank: ").hasLineCount(1).doesNotContain("Exception");
    return err;
  }
}
