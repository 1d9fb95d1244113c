package io.senserank.files;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.ImmutableMap;
import java.io.Reader;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads two files of Stack Exchange's data dump as rows: the questions of {@code Posts.xml}, with
 * their attributes as columns, and the duplicates of {@code PostLinks.xml}.
 */
final class StackExchangeDump extends AbstractIterator<Row> {
  private static final Pattern START =
      Pattern.compile(
          "(?s)\\s*(<\\?xml[^>]*>\\s*)?(<!--.*?-->\\s*)?<(posts|postlinks)>\\s*<(row\\s|/)");
  private static final String QUESTION = "1";
  private static final String DUPLICATE_LINK = "3";

  private final UserFile file;
  private final XMLStreamReader xml;
  private final Set<String> header;

  /** Adds each attribute's name to {@code header} when it is first met. */
  StackExchangeDump(UserFile file, Reader text, Set<String> header) {
    this.file = file;
    this.header = header;
    try {
      // This parser loads no DTD, and the JDK's own stops at a dump's millions of &lt;.
      xml = new InputFactoryImpl().createXMLStreamReader(text);
    } catch (XMLStreamException e) {
      throw notXml(1, e);
    }
  }

  static boolean recognises(String start) {
    return START.matcher(start).lookingAt();
  }

  @Override
  protected @Nullable Row computeNext() {
    try {
      while (xml.hasNext()) {
        if (xml.next() == XMLStreamReader.START_ELEMENT && xml.getLocalName().equals("row")) {
          Map<String, String> values = wanted();
          if (!values.isEmpty()) {
            return Row.ofNamed(xml.getLocation().getLineNumber(), values, header);
          }
        }
      }
      return endOfData();
    } catch (XMLStreamException e) {
      throw notXml(xml.getLocation().getLineNumber(), e);
    }
  }

  /** The current row's values; none for an answer, or a link of another kind. */
  private Map<String, String> wanted() {
    Map<String, String> values = new LinkedHashMap<>();
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      values.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i).strip());
    }
    if (!values.containsKey("LinkTypeId")) {
      return values.getOrDefault("PostTypeId", QUESTION).equals(QUESTION) ? values : Map.of();
    }
    return DUPLICATE_LINK.equals(values.get("LinkTypeId"))
        ? ImmutableMap.of(
            "id", values.getOrDefault("PostId", ""),
            "duplicate_of", values.getOrDefault("RelatedPostId", ""))
        : Map.of();
  }

  private IllegalArgumentException notXml(long line, XMLStreamException e) {
    return file.problem(
        line, "not valid XML: " + StringUtils.substringBefore(e.getMessage(), '\n'));
  }
}
