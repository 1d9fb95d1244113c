package io.senserank.cli;

import picocli.CommandLine.Command;

@Command(
    name = "lexicon",
    description = "Works with lexicons.",
    subcommands = {LexiconBuildCommand.class, LexiconShowCommand.class})
final class LexiconCommand {}
