package io.senserank.solr;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs a test class once for each version of {@link RealSolr}. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedClass(name = "Solr {0}")
@MethodSource("io.senserank.solr.RealSolr#versions")
@EnabledIfSystemProperty(
    named = RealSolr.DISTRIBUTIONS,
    matches = ".+",
    disabledReason = "needs Solr's distributions, which .ci/run installs")
@interface OnEachSolr {}
