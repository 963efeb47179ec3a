/** The network in floats, with its gradients and its optimiser. It does no I/O. */
@NullMarked
package io.shobu.bench.train.model;

import org.jspecify.annotations.NullMarked;
