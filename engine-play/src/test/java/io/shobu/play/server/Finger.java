package io.shobu.play.server;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;

/** The gestures that Playwright lacks. They land on whatever is there, ready or not. */
final class Finger {
  private final CDPSession browser;

  Finger(Page page) {
    browser = page.context().newCDPSession(page);
  }

  void press(Locator place) {
    touch("touchStart", place.boundingBox());
  }

  void lift() {
    touch("touchEnd");
  }

  void tap(BoundingBox place) {
    touch("touchStart", place);
    lift();
  }

  void drag(Locator from, Locator to) {
    press(from);
    touch("touchMove", to.boundingBox());
    lift();
  }

  private void touch(String type, BoundingBox... places) {
    JsonArray points = new JsonArray();
    for (BoundingBox place : places) {
      JsonObject point = new JsonObject();
      point.addProperty("x", place.x + place.width / 2);
      point.addProperty("y", place.y + place.height / 2);
      points.add(point);
    }
    JsonObject event = new JsonObject();
    event.addProperty("type", type);
    event.add("touchPoints", points);
    browser.send("Input.dispatchTouchEvent", event);
  }
}
