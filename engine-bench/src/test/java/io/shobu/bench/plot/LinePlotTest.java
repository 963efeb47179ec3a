package io.shobu.bench.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class LinePlotTest {
  @Test
  void smallValuesGetRoundLabelsAndTextStaysText() throws Exception {
    LinePlot plot = new LinePlot(new int[] {1, 2}, 0.061, 0.089, 1e-4);
    plot.line(i -> i == 0 ? 0.09 : 0.06, 0);
    plot.legend("<a & b>", 0);

    String svg = plot.draw("Loss", "epochs");

    Document parsed =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(svg)));
    assertThat(parsed.getElementsByTagName("tspan").item(0).getTextContent()).isEqualTo("<a & b>");
    assertThat(svg).contains(">0.06<", ">0.065<", ">0.09<", "points=\"272.0,10.0 498.0,210.0\"");
  }
}
