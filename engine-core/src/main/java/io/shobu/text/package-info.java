/** Not API. The tokenizer and the grammar of games as text, and what all parsers share. */
@NullMarked
package io.shobu.text;

import org.jspecify.annotations.NullMarked;
