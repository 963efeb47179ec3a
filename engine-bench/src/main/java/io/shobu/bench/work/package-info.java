/**
 * Not API. How long runs are spread over cores: a Feed hands out jobs and takes in their results,
 * and a Runner has them done by a Worker on each core.
 */
@NullMarked
package io.shobu.bench.work;

import org.jspecify.annotations.NullMarked;
