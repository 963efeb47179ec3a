package io.shobu.console;

import java.util.concurrent.Callable;

/** A picocli command that another jar adds to {@code shobu}, as a service of this type. */
public interface Subcommand extends Callable<Integer> {}
