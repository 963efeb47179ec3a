/** Not API. Keeps Jackson from writing a value in part. Nothing here runs without Jackson. */
@NullMarked
package io.shobu.json;

import org.jspecify.annotations.NullMarked;
