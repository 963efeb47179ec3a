package io.shobu.coach;

/** How near a side is to losing on one board. */
public enum Alert {
  /** It has three or four stones there. */
  NONE,
  /** It has two stones there. */
  WARNING,
  /** It has one stone there, or none. */
  ALARM
}
