import org.jspecify.annotations.NullMarked;

/**
 * Saved games and JSON, clients of other engines, and bots. Only the packages that are exported to
 * everyone are API. The {@code shobu} program runs on the class path.
 */
@NullMarked
// The module that shares its internals is built after it, and juniversalchardet has only a name.
@SuppressWarnings({"module", "requires-automatic"})
module io.shobu.protocol {
  requires transitive com.fasterxml.jackson.databind;
  requires transitive io.shobu.core;
  requires static ch.qos.logback.classic;
  requires static ch.qos.logback.core;
  requires static info.picocli;
  requires com.github.albfernandez.juniversalchardet;
  requires org.slf4j;

  exports io.shobu.api;
  exports io.shobu.bot;
  exports io.shobu.client;
  exports io.shobu.record;
  exports io.shobu.bot.runner to
      io.shobu.bench;
  exports io.shobu.console to
      io.shobu.bench;
  exports io.shobu.files to
      io.shobu.bench;
  exports io.shobu.protocol.io to
      io.shobu.bench;
  exports io.shobu.protocol.json to
      io.shobu.bench;
  exports io.shobu.record.text to
      io.shobu.bench;

  provides com.fasterxml.jackson.databind.Module with
      io.shobu.record.ShobuModule;
}
