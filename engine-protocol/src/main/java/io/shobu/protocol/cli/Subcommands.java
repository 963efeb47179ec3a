package io.shobu.protocol.cli;

import com.google.common.collect.ImmutableList;

/** The commands that work on a position or a file, in the order that help lists them. */
final class Subcommands {
  static final ImmutableList<Class<?>> ALL =
      ImmutableList.of(
          ConvertCommand.class, SolveCommand.class, ReviewCommand.class, PlayCommand.class);

  private Subcommands() {}
}
