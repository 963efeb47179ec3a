package io.shobu.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.shobu.search.Score;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

class Jackson3Test {
  private static final JsonMapper JSON = JsonMapper.builder().findAndAddModules().build();

  @ParameterizedTest
  @MethodSource("io.shobu.record.PublicValues#written")
  void writesAndReads(Object value, String json) {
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
          .isInstanceOf(JacksonException.class);
    }
  }
}
