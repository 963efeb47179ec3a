package io.shobu.protocol.cli;

import io.shobu.api.JsonApi;
import io.shobu.console.StandardOutput;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** {@code shobu api}. */
@Command(
    name = "api",
    description = {
      "Answer requests in JSON, one a line, until the input ends.",
      "For example: {\"id\": 1, \"do\": \"analyse\", \"position\": \"startpos\", \"nodes\": 5000}",
      "'do' is state, evaluate, analyse, book, solve, review, choose, diagram or cancel."
    })
public final class ApiCommand implements Callable<Integer> {
  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "How many requests run at a time. Default: ${DEFAULT-VALUE}.")
  private int threads = 1;

  @Override
  public Integer call() throws IOException {
    try (JsonApi api = JsonApi.create()) {
      api.serve(System.in, StandardOutput.stream(), threads);
    }
    return ExitCode.OK;
  }
}
