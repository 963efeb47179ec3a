/** Not API. What the programs share: logging, progress, error lines and exit statuses. */
@NullMarked
package io.shobu.console;

import org.jspecify.annotations.NullMarked;
