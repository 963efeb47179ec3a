/** Not API. SSGF, the Shobu Saved Game Format: its fields, its limits and its two encodings. */
@NullMarked
package io.shobu.record.ssgf;

import org.jspecify.annotations.NullMarked;
