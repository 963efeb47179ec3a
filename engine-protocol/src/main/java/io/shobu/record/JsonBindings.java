package io.shobu.record;

import static io.shobu.BadInputException.checkInput;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.Module.SetupContext;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.TextNode;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import com.google.common.collect.ImmutableSet;
import io.shobu.BadInputException;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** Turns plain functions to and from JSON into Jackson's serializers and deserializers. */
final class JsonBindings {
  private static final ImmutableSet<String> OUR_PACKAGES =
      ImmutableSet.of("io.shobu.rules", "io.shobu.search", "io.shobu.record");

  private final SimpleModule module = new SimpleModule();

  /** A type that is its {@code toString}. */
  <T> void addText(Class<T> type, Function<String, T> parser) {
    add(
        type,
        value -> TextNode.valueOf(value.toString()),
        json -> {
          checkInput(json.isTextual(), "a string is needed");
          return parser.apply(json.asText());
        });
    module.addKeyDeserializer(
        type,
        new KeyDeserializer() {
          @Override
          public Object deserializeKey(String key, DeserializationContext context)
              throws IOException {
            try {
              return parser.apply(key);
            } catch (IllegalArgumentException e) {
              throw context.weirdKeyException(type, key, e.getMessage());
            }
          }
        });
  }

  <T> void addWriteOnly(Class<T> type, Function<T, JsonNode> writer) {
    add(
        type,
        writer,
        json -> {
          throw new BadInputException("this type is only written; read it as a JsonNode");
        });
  }

  /** A type whose reader throws {@link IllegalArgumentException} with the cause. */
  <T> void add(Class<T> type, Function<T, JsonNode> writer, Function<JsonNode, T> reader) {
    module.addSerializer(
        type,
        new JsonSerializer<T>() {
          @Override
          public void serialize(T value, JsonGenerator out, SerializerProvider provider)
              throws IOException {
            writer.apply(value).serialize(out, provider);
          }
        });
    module.addDeserializer(
        type,
        new JsonDeserializer<T>() {
          @Override
          public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
            try {
              return reader.apply(context.readTree(in));
            } catch (IllegalArgumentException e) {
              return context.reportInputMismatch(
                  type, "not a valid %s: %s", type.getSimpleName(), e.getMessage());
            }
          }
        });
  }

  void register(SetupContext context) {
    module.setSerializerModifier(new RefuseOthers()).setupModule(context);
  }

  /** Jackson would write whichever methods happen to be named like getters, and nothing else. */
  private static final class RefuseOthers extends BeanSerializerModifier {
    private static final long serialVersionUID = 1L;

    @Override
    public List<BeanPropertyWriter> changeProperties(
        SerializationConfig config, BeanDescription bean, List<BeanPropertyWriter> properties) {
      Class<?> type = bean.getBeanClass();
      checkInput(
          !OUR_PACKAGES.contains(type.getPackageName())
              || type.isRecord()
              || Throwable.class.isAssignableFrom(type),
          "%s has no JSON form",
          type.getSimpleName());
      return properties;
    }
  }
}
