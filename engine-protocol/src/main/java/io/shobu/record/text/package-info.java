/** Not API. Games and books as plain text, and the course's logs. */
@NullMarked
package io.shobu.record.text;

import org.jspecify.annotations.NullMarked;
