package io.senserank.similarity.measure;

import io.senserank.similarity.evidence.Feature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The file of a {@link LearnedMeasure}, with cells separated by spaces.
 *
 * <p>Each feature has a line: its name, its typical value, its linear weight and its weight in each
 * unit. {@code BIAS} and {@code OUTPUT} use the same columns. A line {@code =LEMMA WEIGHT} belongs
 * to the {@link Omissions}. A feature that a file lacks has no weight, so a release can add
 * features and still read it.
 */
public final class ModelFile {
  /** Begins the names of the weights that were fitted without data for non-commercial use. */
  public static final String UNRESTRICTED = "unrestricted-";

  private static final String OUTPUT = "OUTPUT";
  private static final String LEMMA = "=";
  private static final List<String> INPUTS =
      Stream.concat(Stream.of(Feature.values()).map(Feature::name), Stream.of("BIAS")).toList();

  private ModelFile() {}

  /** The name of the lexicon's file that holds a measure. */
  public static String nameOf(String measure) {
    return measure + ".model";
  }

  /** Reads a measure. */
  static LearnedMeasure read(Path file) throws IOException {
    Map<String, float[]> lines = new HashMap<>();
    Map<String, Float> omissions = new HashMap<>();
    for (String line : Files.readAllLines(file)) {
      String[] cells = line.split(" ", -1);
      float[] numbers = new float[cells.length - 1];
      for (int i = 0; i < numbers.length; i++) {
        numbers[i] = Float.parseFloat(cells[i + 1]);
      }
      if (line.startsWith(LEMMA)) {
        omissions.put(cells[0].substring(LEMMA.length()), numbers[0]);
      } else {
        lines.put(cells[0], numbers);
      }
    }
    return new LearnedMeasure(network(lines), new Omissions(omissions));
  }

  private static Network network(Map<String, float[]> lines) {
    float[] outputs = lines.getOrDefault(OUTPUT, new float[1]);
    float[] typical = new float[Feature.COUNT];
    float[][] weights = new float[outputs.length - 1][INPUTS.size()];
    float[] output = new float[weights.length];
    System.arraycopy(outputs, 1, output, 0, output.length);
    for (int input = 0; input < INPUTS.size(); input++) {
      float[] cells = lines.getOrDefault(INPUTS.get(input), new float[outputs.length]);
      for (int row = 0; row < weights.length; row++) {
        weights[row][input] = cells[row + 1];
      }
      if (input < Feature.COUNT) {
        typical[input] = cells[0];
      }
    }
    return new Network(typical, weights, output);
  }

  /** The text of a measure's file. */
  public static String encode(LearnedMeasure measure) {
    Network network = measure.network();
    int rows = network.output().length;
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < INPUTS.size(); i++) {
      int input = i;
      float typical = input < Feature.COUNT ? network.typical()[input] : 1;
      text.append(line(INPUTS.get(input), typical, rows, row -> network.weights()[row][input]));
    }
    text.append(line(OUTPUT, 1, rows, row -> network.output()[row]));
    measure
        .omissions()
        .weights()
        .forEach((lemma, weight) -> text.append(LEMMA + lemma + ' ' + weight + '\n'));
    return text.toString();
  }

  private static String line(String name, float first, int rows, IntFunction<Float> cell) {
    return IntStream.range(0, rows)
        .mapToObj(row -> cell.apply(row).toString())
        .collect(Collectors.joining(" ", name + ' ' + first + ' ', "\n"));
  }
}
