package io.senserank.cli.options;

import io.senserank.files.UserFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option of every command that reads a user's text file. */
public final class EncodingOption {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The file's encoding, such as windows-1252 (default: UTF-8).")
  private String encoding = "UTF-8";

  public UserFile file(Path path) {
    try {
      return new UserFile(path, Charset.forName(encoding));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("--encoding " + encoding + " is not a known encoding", e);
    }
  }
}
