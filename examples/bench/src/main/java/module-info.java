module com.example.bench {
  requires io.shobu.bench;
}
