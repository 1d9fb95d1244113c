package io.senserank.importers.draft;

import java.io.IOException;
import java.io.InputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Streams an XML document's elements. It loads no DTD and expands no declared entity. */
public final class XmlFile {
  /** Called with the reader at each start tag. */
  public interface Handler {
    void start(String element, XMLStreamReader reader) throws IOException, XMLStreamException;
  }

  private XmlFile() {}

  public static void read(InputStream in, Handler handler) throws IOException, XMLStreamException {
    XMLInputFactory factory = XMLInputFactory.newFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_COALESCING, true);
    XMLStreamReader reader = factory.createXMLStreamReader(in);
    while (reader.hasNext()) {
      if (reader.next() == XMLStreamReader.START_ELEMENT) {
        try {
          handler.start(reader.getLocalName(), reader);
        } catch (SourceFile.BadLine e) {
          throw new XMLStreamException("", reader.getLocation(), e);
        }
      }
    }
  }

  /** An attribute of the current element; empty where it has none. */
  public static String attribute(XMLStreamReader reader, String name) {
    String value = reader.getAttributeValue(null, name);
    return value == null ? "" : value.strip();
  }

  /** The text between the current start tag and the next tag of any kind. */
  public static String leadingText(XMLStreamReader reader) throws XMLStreamException {
    return reader.next() == XMLStreamReader.CHARACTERS ? reader.getText().strip() : "";
  }
}
