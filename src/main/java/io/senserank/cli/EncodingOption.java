package io.senserank.cli;

import io.senserank.files.UserFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option of every command that reads a user's text file. */
final class EncodingOption {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The file's encoding, such as windows-1252 (default: UTF-8).")
  private Charset encoding = StandardCharsets.UTF_8;

  UserFile file(Path path) {
    return new UserFile(path, encoding);
  }
}
