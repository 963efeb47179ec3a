module com.example {
  requires io.shobu.core;
}
