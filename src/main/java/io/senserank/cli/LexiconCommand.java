package io.senserank.cli;

import picocli.CommandLine.Command;

@Command(
    name = "lexicon",
    description = "Works with lexicons.",
    subcommands = {LexiconShowCommand.class})
final class LexiconCommand {}
