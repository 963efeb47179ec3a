module com.example.core {
  requires io.shobu.core;
}
