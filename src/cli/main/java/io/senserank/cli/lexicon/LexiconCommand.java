package io.senserank.cli.lexicon;

import picocli.CommandLine.Command;

@Command(
    name = "lexicon",
    description = "Works with lexicons.",
    subcommands = {
      LexiconBuildCommand.class,
      LexiconConvertCommand.class,
      LexiconShowCommand.class,
      LexiconSwitchCommand.class
    })
public final class LexiconCommand {}
