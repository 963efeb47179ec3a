/** Not API. Runs a bot in the same way for a protocol and for a tournament. */
@NullMarked
package io.shobu.bot.runner;

import org.jspecify.annotations.NullMarked;
