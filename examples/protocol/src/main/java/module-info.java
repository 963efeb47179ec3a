module com.example.protocol {
  requires io.shobu.protocol;
}
