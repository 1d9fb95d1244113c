package io.senserank.eval.speed;

/**
 * How much a run of the speed benchmarks does for each figure.
 *
 * @param queries how many of the set's queries are timed
 * @param warmUp how many searches each system gets before it is timed
 * @param passes how often each system indexes the corpus
 * @param denseSample how many documents the dense peer embeds and indexes in a pass
 */
public record Effort(int queries, int warmUp, int passes, int denseSample) {}
