package io.senserank.text.word;

import io.senserank.text.token.Identifiers;
import io.senserank.text.token.Token;
import io.senserank.text.token.Tokenizer;
import java.io.IOException;
import java.io.StringReader;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;

/** Makes a term of each token, stop words included, and of each part of an identifier. */
public final class TermAnalyzer extends Analyzer {
  private final Vocabulary vocabulary;
  private final boolean withParts;

  /** A text whose tokens are known, which saves finding them again. */
  public static final class Tokenized extends StringReader {
    private final List<Token> tokens;
    private final int length;

    /** Takes what {@link Tokenizer#tokens} gives for the text. */
    public Tokenized(String text, List<Token> tokens) {
      super(text);
      this.tokens = tokens;
      length = text.length();
    }
  }

  /** Parts are for indexing; an ordinary query for an identifier should find only that. */
  public TermAnalyzer(Vocabulary vocabulary, boolean withParts) {
    this.vocabulary = vocabulary;
    this.withParts = withParts;
  }

  @Override
  protected TokenStreamComponents createComponents(String field) {
    return new TokenStreamComponents(new Terms());
  }

  @Override
  protected TokenStream normalize(String field, TokenStream in) {
    return new LowerCaseFilter(in);
  }

  private final class Terms extends org.apache.lucene.analysis.Tokenizer {
    private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
    private final OffsetAttribute offsets = addAttribute(OffsetAttribute.class);
    private final PositionIncrementAttribute step = addAttribute(PositionIncrementAttribute.class);
    private final char[] buffer = new char[1024];
    private Iterator<Token> tokens = Collections.emptyIterator();
    private Iterator<String> parts = Collections.emptyIterator();
    private Token token = new Token("", 0, 0, Token.Gap.SPACE);
    private int length;

    @Override
    public void reset() throws IOException {
      super.reset();
      Tokenized text = input instanceof Tokenized known ? known : readInput();
      length = text.length;
      tokens = text.tokens.iterator();
      parts = Collections.emptyIterator();
    }

    private Tokenized readInput() throws IOException {
      StringBuilder all = new StringBuilder();
      for (int read = input.read(buffer); read >= 0; read = input.read(buffer)) {
        all.append(buffer, 0, read);
      }
      String text = all.toString();
      return new Tokenized(text, Tokenizer.tokens(text));
    }

    @Override
    public boolean incrementToken() {
      clearAttributes();
      if (parts.hasNext()) {
        term.append(vocabulary.term(parts.next()));
        step.setPositionIncrement(0);
      } else if (tokens.hasNext()) {
        token = tokens.next();
        term.append(vocabulary.term(token.text()));
        parts = withParts ? Identifiers.parts(token.text()).iterator() : parts;
      } else {
        return false;
      }
      offsets.setOffset(token.start(), token.end());
      return true;
    }

    @Override
    public void end() throws IOException {
      super.end();
      offsets.setOffset(length, length);
    }

    @Override
    public void close() throws IOException {
      super.close();
      tokens = Collections.emptyIterator();
    }
  }
}
