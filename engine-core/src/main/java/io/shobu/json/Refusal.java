package io.shobu.json;

import com.fasterxml.jackson.annotation.ObjectIdGenerator;

/** The generator of ids behind {@link NotABean}, which throws in place of giving one. */
public final class Refusal extends ObjectIdGenerator<String> {
  /** Jackson calls this. */
  public Refusal() {}

  @Override
  public String generateId(Object value) {
    throw new IllegalArgumentException(
        value.getClass().getSimpleName()
            + " has no JSON form in this mapper; io.shobu.record.ShobuModule lists the forms that"
            + " it adds to Jackson 2");
  }

  @Override
  public Class<?> getScope() {
    return Object.class;
  }

  @Override
  public boolean canUseFor(ObjectIdGenerator<?> other) {
    return false;
  }

  @Override
  public Refusal forScope(Class<?> scope) {
    return this;
  }

  @Override
  public Refusal newForSerialization(Object context) {
    return this;
  }

  @Override
  public IdKey key(Object id) {
    return new IdKey(Refusal.class, Object.class, id);
  }
}
