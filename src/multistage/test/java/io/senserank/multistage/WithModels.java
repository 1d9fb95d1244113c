package io.senserank.multistage;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.condition.EnabledIf;

/** Skips a test that needs CoreNLP's models where they are not installed. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@EnabledIf(
    value = "io.senserank.multistage.sentence.CoreNlp#isInstalled",
    disabledReason = "CoreNLP's models come with -Pmultistage")
public @interface WithModels {}
