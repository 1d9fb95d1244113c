/**
 * The command line: one class for each command, registered in {@link io.senserank.cli.Main}.
 *
 * <p>A command writes its results to {@code spec.commandLine().getOut()} and all else to {@code
 * getErr()}. On bad input it throws, and {@code Main} prints the message as one line.
 */
@NullMarked
package io.senserank.cli;

import org.jspecify.annotations.NullMarked;
