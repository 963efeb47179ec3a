package io.shobu.json;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.annotation.JsonIdentityInfo;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes Jackson 2 and 3 refuse a class for which the mapper has no serializer. They would otherwise
 * write whichever methods happen to be named like getters, or an empty object.
 *
 * <p>Jackson has no annotation that refuses. But it asks for an object's id before it writes the
 * object as a bean, whatever the mapper's settings, and {@link Refusal} throws then.
 */
@JacksonAnnotationsInside
@JsonIdentityInfo(generator = Refusal.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface NotABean {}
