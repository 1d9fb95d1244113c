package io.senserank.importers.archive;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** The build step that makes the English lexicon from WordNet and the committed fitted files. */
public final class BundledLexicon {
  private BundledLexicon() {}

  /**
   * Takes the folder of vectors and weights, the file to write if it is out of date, and the
   * folders of the code that shapes it.
   */
  public static void main(String[] args) throws IOException {
    Path fitted = Path.of(args[0]);
    File target = new File(args[1]);
    Collection<File> files =
        FileUtils.listFiles(fitted.toFile(), new String[] {"bin", "model"}, false);
    List<File> sources = new ArrayList<>(files);
    for (int i = 2; i < args.length; i++) {
      sources.addAll(FileUtils.listFiles(new File(args[i]), null, false));
    }
    if (target.exists() && sources.stream().noneMatch(f -> FileUtils.isFileNewer(f, target))) {
      return;
    }
    Files.createDirectories(target.toPath().toAbsolutePath().getParent());
    try (RecordFiles records = new RecordFiles()) {
      new WordNet().writeTo(records);
      LexiconArchive archive = records.finish();
      files.forEach(file -> archive.put(file.getName(), file.toPath()));
      archive.write(target.toPath());
    }
  }
}
