package io.shobu.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import io.shobu.search.Score;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A mapper without the module, and as lenient as frameworks make theirs. */
class PlainJackson2Test {
  private static final ObjectMapper JSON =
      new ObjectMapper().disable(SerializationFeature.FAIL_ON_EMPTY_BEANS);

  @ParameterizedTest
  @MethodSource("io.shobu.record.PublicValues#written")
  void writesAndReads(Object value, String json) throws IOException {
    assertThat(JSON.writeValueAsString(value)).isEqualTo(json);
    assertThat(JSON.readValue(json, value.getClass())).isEqualTo(value);
  }

  @ParameterizedTest
  @MethodSource("io.shobu.record.PublicValues#refused")
  void refusesTheRestAndNamesTheModule(Object value) {
    PublicValues.assertRefusal(catchThrowable(() -> JSON.writeValueAsString(value)), value);
    PublicValues.assertRefusal(catchThrowable(() -> JSON.valueToTree(Map.of("a", value))), value);
  }

  @Test
  void doesNotMakeUpAScore() {
    for (String json : new String[] {"{}", "{\"cp\":35}", "35"}) {
      assertThatThrownBy(() -> JSON.readValue(json, Score.class), json)
          .isInstanceOf(JsonMappingException.class);
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "jackson.expected", matches = ".+")
  void theRunOnTheOldestJacksonReallyUsesIt() {
    assertThat(JSON.version()).hasToString(System.getProperty("jackson.expected"));
    assertThat(JSON.getFactory().version()).hasToString(System.getProperty("jackson.expected"));
  }
}
