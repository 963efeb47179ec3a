package io.shobu.protocol.io;

/**
 * One line from the client.
 *
 * @param text the line without its LF or CRLF; bytes that are not UTF-8 have become U+FFFD
 * @param tooLong whether it passed {@link LineReader#MAX_BYTES}, in which case it is cut short
 * @param readAt when it arrived, by {@link System#nanoTime}
 */
public record InputLine(String text, boolean tooLong, long readAt) {}
