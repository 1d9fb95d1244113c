package io.senserank.lexicon;

import io.senserank.cache.Caches;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.MMapDirectory;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOSupplier;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** Lemmas, senses, neighbours and vectors, memory-mapped. Thread-safe; see {@link Lexicons}. */
public final class Lexicon {
  private static final Cleaner CLEANER = Cleaner.create();

  private final Manifest manifest;
  private final Path folder;
  private final Path indexFolder;
  private final Caches caches;
  private final LeafReader index;
  private final WordVectors vectors;
  private final @Nullable WordVectors importedVectors;
  private final ConcurrentMap<Object, Object> companions = new ConcurrentHashMap<>();

  Lexicon(Manifest manifest, Path folder, Path indexFolder, Caches caches) throws IOException {
    this.caches = caches;
    this.manifest = manifest;
    this.folder = folder;
    this.indexFolder = indexFolder;
    MMapDirectory directory = new MMapDirectory(folder);
    MMapDirectory indexDirectory = new MMapDirectory(indexFolder);
    DirectoryReader reader = DirectoryReader.open(indexDirectory);
    index = reader.leaves().get(0).reader();
    vectors =
        openVectors(
            directory,
            LexiconFormat.VECTORS,
            vectorsIfAny(directory, LexiconFormat.QUESTION_VECTORS));
    importedVectors = vectorsIfAny(directory, LexiconFormat.IMPORTED_VECTORS);
    CLEANER.register(
        this, () -> IOUtils.closeWhileHandlingException(reader, indexDirectory, directory));
  }

  private @Nullable WordVectors vectorsIfAny(MMapDirectory directory, String name)
      throws IOException {
    return file(name).isPresent() ? openVectors(directory, name, null) : null;
  }

  private static WordVectors openVectors(
      MMapDirectory directory, String name, @Nullable WordVectors tuned) throws IOException {
    IndexInput file = directory.openInput(name, IOContext.DEFAULT);
    WordVectors vectors = WordVectors.open(file, tuned);
    CLEANER.register(vectors, () -> IOUtils.closeWhileHandlingException(file));
    return vectors;
  }

  /** What it holds, and its version. */
  public Manifest manifest() {
    return manifest;
  }

  /** The word vectors. */
  public WordVectors vectors() {
    return vectors;
  }

  /** The word2vec or GloVe vectors that were imported, for the measure {@code multistage}. */
  public Optional<WordVectors> importedVectors() {
    return Optional.ofNullable(importedVectors);
  }

  /** The table in one of its files, read once; an empty one where there is no such file. */
  public FormTable table(String name) {
    return companion(
        name,
        FormTable.class,
        self ->
            file(name).isEmpty()
                ? FormTable.EMPTY
                : FormTable.readCompiled(indexFolder.resolve(name)));
  }

  /** The unpacked copy of one of its files. */
  public Optional<Path> file(String name) {
    return manifest.checksums().containsKey(name)
        ? Optional.of(folder.resolve(name))
        : Optional.empty();
  }

  /** The caches that it shares with the other open lexicons. */
  public Caches caches() {
    return caches;
  }

  /** An object made from this lexicon once for each key, and released with it. */
  public <T> T companion(Object key, Class<T> type, Function<Lexicon, T> maker) {
    // Not computeIfAbsent: a maker may ask for another companion.
    Object known = companions.get(key);
    if (known == null) {
      synchronized (companions) {
        known = companions.get(key);
        if (known == null) {
          known = maker.apply(this);
          companions.put(key, known);
        }
      }
    }
    return type.cast(known);
  }

  /** The entry of a folded lemma, or null. */
  public @Nullable Entry entry(String language, String lemma) {
    List<Entry> found = entries(LexiconIndex.LEMMA, LexiconFormat.lemmaTerm(language, lemma));
    return found.isEmpty() ? null : found.get(0);
  }

  /** The entries of a language that have the synset among their senses. */
  public List<Entry> members(String language, int synset) {
    return entries(LexiconIndex.SENSE, LexiconIndex.senseTerm(language, synset));
  }

  /** Up to {@code limit} lemmas that begin with the prefix, in alphabetical order. */
  public List<String> lemmasStartingWith(String language, String prefix, int limit) {
    return lemmasBetween(
        language, prefix, prefix + Character.toString(Character.MAX_CODE_POINT), limit);
  }

  /** Up to {@code limit} lemmas from {@code from} up to {@code to}, in alphabetical order. */
  public List<String> lemmasBetween(String language, String from, String to, int limit) {
    return read(
        () -> {
          BytesRef start = new BytesRef(LexiconFormat.lemmaTerm(language, from));
          BytesRef end = new BytesRef(LexiconFormat.lemmaTerm(language, to));
          TermsEnum terms = Terms.getTerms(index, LexiconIndex.LEMMA).iterator();
          BytesRef term = terms.seekCeil(start) == TermsEnum.SeekStatus.END ? null : terms.term();
          List<String> lemmas = new ArrayList<>();
          while (term != null && lemmas.size() < limit && term.compareTo(end) < 0) {
            lemmas.add(term.utf8ToString().substring(language.length() + 1));
            term = terms.next();
          }
          return lemmas;
        });
  }

  /** Gives every entry to the action, with its language, in alphabetical order. */
  public void forEachEntry(BiConsumer<String, Entry> action) {
    int unused =
        read(
            () -> {
              TermsEnum terms = Terms.getTerms(index, LexiconIndex.LEMMA).iterator();
              int count = 0;
              for (BytesRef term = terms.next(); term != null; term = terms.next(), count++) {
                String key = term.utf8ToString();
                int doc = terms.postings(null, PostingsEnum.NONE).nextDoc();
                action.accept(
                    key.substring(0, key.indexOf(':')),
                    Entry.decode(value(LexiconIndex.ENTRY, doc)));
              }
              return count;
            });
  }

  /** Synset ids run from 0 up to this. */
  public int synsetCount() {
    return read(() -> index.getDocCount(LexiconIndex.SYNSET_KEY));
  }

  /** The synset with this id. */
  public Synset synset(int id) {
    return read(() -> Synset.decode(value(LexiconIndex.SYNSET, id)));
  }

  /** The id of the synset with this key, or -1. */
  public int synsetId(String key) {
    return read(
        () -> {
          PostingsEnum docs = index.postings(new Term(LexiconIndex.SYNSET_KEY, key));
          return docs == null ? -1 : docs.nextDoc();
        });
  }

  /** A synset's definition; empty where it has none. */
  public String gloss(int synset) {
    return read(
        () -> {
          String gloss = index.storedFields().document(synset).get(LexiconIndex.GLOSS);
          return gloss == null ? "" : gloss;
        });
  }

  /** Gives each definition and its synset to the action; much quicker than asking for each. */
  public void forEachGloss(ObjIntConsumer<String> action) {
    int unused =
        read(
            () -> {
              StoredFields inOrder = ((CodecReader) index).getFieldsReader().getMergeInstance();
              int count = synsetCount();
              for (int id = 0; id < count; id++) {
                action.accept(
                    Objects.requireNonNullElse(inOrder.document(id).get(LexiconIndex.GLOSS), ""),
                    id);
              }
              return count;
            });
  }

  private List<Entry> entries(String field, String term) {
    return read(
        () -> {
          PostingsEnum docs = index.postings(new Term(field, term), PostingsEnum.NONE);
          List<Entry> entries = new ArrayList<>();
          while (docs != null && docs.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
            entries.add(Entry.decode(value(LexiconIndex.ENTRY, docs.docID())));
          }
          return entries;
        });
  }

  private BytesRef value(String field, int doc) throws IOException {
    BinaryDocValues values = DocValues.getBinary(index, field);
    if (!values.advanceExact(doc)) {
      throw new IOException("lexicon " + manifest.version() + " has no " + field + " " + doc);
    }
    return values.binaryValue();
  }

  private <T> T read(IOSupplier<T> reading) {
    try {
      return reading.get();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      // The cleaner unmaps the files, which would crash a read that is under way.
      Reference.reachabilityFence(this);
    }
  }
}
