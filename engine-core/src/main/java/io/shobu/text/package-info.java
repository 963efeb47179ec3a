/** Not API. How this project's parsers split text and quote it in their errors. */
@NullMarked
package io.shobu.text;

import org.jspecify.annotations.NullMarked;
