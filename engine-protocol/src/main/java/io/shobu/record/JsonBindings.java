package io.shobu.record;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.type.WritableTypeId;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.Module.SetupContext;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.BadInputException;
import java.io.IOException;
import java.util.Map;
import java.util.function.Function;

/** Turns plain functions to and from JSON objects into Jackson's serializers and deserializers. */
final class JsonBindings {
  private final SimpleModule module = new SimpleModule();

  <T> void addWriteOnly(Class<T> type, Function<T, ObjectNode> writer) {
    add(
        type,
        writer,
        json -> {
          throw new BadInputException("this type is only written; read it as a JsonNode");
        });
  }

  /** A type whose reader throws {@link IllegalArgumentException} with the cause. */
  <T> void add(Class<T> type, Function<T, ObjectNode> writer, Function<JsonNode, T> reader) {
    module.addSerializer(type, new Writer<>(writer));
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
    module.setupModule(context);
  }

  private static final class Writer<T> extends JsonSerializer<T> {
    private final Function<T, ObjectNode> form;

    Writer(Function<T, ObjectNode> form) {
      this.form = form;
    }

    @Override
    public void serialize(T value, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      form.apply(value).serialize(out, provider);
    }

    /** The type's id has to be the value's, and not that of the node which stands for it. */
    @Override
    public void serializeWithType(
        T value, JsonGenerator out, SerializerProvider provider, TypeSerializer types)
        throws IOException {
      ObjectNode json = form.apply(value);
      WritableTypeId id = types.writeTypePrefix(out, types.typeId(value, json.asToken()));
      for (Map.Entry<String, JsonNode> field : json.properties()) {
        out.writeFieldName(field.getKey());
        field.getValue().serialize(out, provider);
      }
      types.writeTypeSuffix(out, id);
    }
  }
}
