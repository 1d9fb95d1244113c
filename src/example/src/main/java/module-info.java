module org.example {
  requires io.senserank;
  // Lucene 9 unmaps its files through this.
  requires jdk.unsupported;
}
