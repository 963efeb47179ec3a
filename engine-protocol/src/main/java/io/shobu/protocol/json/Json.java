package io.shobu.protocol.json;

import static io.shobu.BadInputException.checkInput;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.type.LogicalType;
import io.shobu.BadInputException;
import io.shobu.files.AtomicFiles;
import io.shobu.record.ShobuModule;
import io.shobu.rules.Side;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Binds requests, answers and stored files to records. Unknown keys are passed over, and no value
 * is coerced to another type. The mapper reads a missing value as empty, where {@link #bind}
 * refuses.
 */
public final class Json {
  /** The longest game that a request may carry: ten times the standard turn limit. */
  public static final int MAX_TURNS = 2000;

  private static final Map<Class<?>, String> TYPE_NAMES =
      Map.of(
          String.class,
          "a string",
          List.class,
          "an array of strings",
          Side.class,
          "black or white");

  public static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .withCoercionConfig(
              LogicalType.Textual,
              text ->
                  text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                      .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                      .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL))
          .withConfigOverride(
              Integer.class, type -> type.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.SET)))
          .addModule(new ShobuModule())
          .build();

  private static final DefaultIndenter INDENT = new DefaultIndenter("  ", "\n");
  private static final ObjectWriter INDENTED =
      MAPPER.writer(
          new DefaultPrettyPrinter(
                  Separators.createDefaultInstance()
                      .withObjectFieldValueSpacing(Separators.Spacing.AFTER))
              .withObjectIndenter(INDENT)
              .withArrayIndenter(INDENT));

  private Json() {}

  /** A record, or a value whose form is an object, as a tree. */
  public static ObjectNode object(Object value) {
    return MAPPER.valueToTree(value);
  }

  /** Replaces a file atomically, and waits for the disk. */
  public static void write(Path file, Object value) throws IOException {
    AtomicFiles.write(file, (INDENTED.writeValueAsString(value) + "\n").getBytes(UTF_8));
  }

  /** Reads an object, or throws {@link IllegalArgumentException}. */
  public static JsonNode parse(byte[] json) {
    try {
      JsonNode root = MAPPER.readTree(json);
      checkInput(root.isObject(), "a JSON object is needed");
      return root;
    } catch (StreamConstraintsException e) {
      throw new BadInputException("the JSON is nested too deeply or has a huge value", e);
    } catch (IOException e) {
      throw new BadInputException("the text is not well-formed JSON", e);
    }
  }

  /** Returns a field's value, or throws if it is out of range. */
  public static int inRange(String field, long value, int least, int most) {
    checkInput(value >= least && value <= most, "'%s' must be from %s to %s", field, least, most);
    return (int) value;
  }

  /**
   * Takes a record's fields from an object, or throws naming one that is missing or mistyped. Only
   * an {@code Integer} may be left out.
   */
  public static <T extends Record> T bind(JsonNode object, Class<T> type) {
    for (RecordComponent field : type.getRecordComponents()) {
      checkField(object, field.getName(), MAPPER.constructType(field.getGenericType()));
    }
    return MAPPER.convertValue(object, type);
  }

  /** Takes one field from an object, as {@link #bind} does. */
  public static <T> T field(JsonNode object, String name, Class<T> type) {
    checkField(object, name, MAPPER.constructType(type));
    return MAPPER.convertValue(object.path(name), type);
  }

  private static void checkField(JsonNode object, String name, JavaType type) {
    String wanted = TYPE_NAMES.getOrDefault(type.getRawClass(), "a whole number");
    checkInput(fits(object.path(name), type), "'%s' must be %s", name, wanted);
  }

  private static boolean fits(JsonNode value, JavaType type) {
    if (value.isMissingNode() || value.isNull()) {
      return type.hasRawClass(Integer.class);
    }
    try {
      MAPPER.treeToValue(value, type);
      return true;
    } catch (JsonProcessingException e) {
      return false;
    }
  }
}
