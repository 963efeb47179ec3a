/** Not API. Bundled text, templates, and numbers for people. */
@NullMarked
package io.shobu.bench.text;

import org.jspecify.annotations.NullMarked;
