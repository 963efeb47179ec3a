# shellcheck shell=sh
# What both launchers do: find Java and become the program. In a checkout, build.sh comes first.
# The caller sets:
: "${root:?the checkout or unpacked archive}"
: "${program:?its name}"
: "${flags:?its own JVM flags}"

fail() {
  printf '%s: %s\n' "$program" "$1" >&2
  exit 1
}

find_java() {
  if [ -n "${JAVA_HOME-}" ]; then
    java=$JAVA_HOME/bin/java
    [ -x "$java" ] || fail "JAVA_HOME is $JAVA_HOME, which has no bin/java; correct or unset it"
  else
    java=$(command -v java) ||
      fail 'Java is missing: install Java 17 or later, and put java on the PATH or set JAVA_HOME'
  fi
  # Reading the release file is much quicker than asking Java for its version.
  real_java=$(readlink -f "$java" 2>/dev/null) || real_java=$java
  release=${real_java%/bin/java}
  release=${release%/jre}/release
  [ -r "$release" ] || return 0
  while IFS='=' read -r key value; do
    case $key=$value in
      JAVA_VERSION=\"[1-9][.\"]* | JAVA_VERSION=\"1[0-6][.\"]*)
        fail "$java is Java $value, but 17 or later is needed; point JAVA_HOME at one"
        ;;
    esac
  done <"$release"
}

# Java reads arguments and file names in the locale's encoding. That is ASCII under LANG=C, and
# also if a locale is named but not installed, which makes "locale" complain.
choose_locale() {
  case $(locale charmap 2>&1) in
    ANSI_X3.4-1968 | *ASCII | *' '*) ;;
    *) return 0 ;;
  esac
  for name in C.UTF-8 en_US.UTF-8; do
    if [ "$(env LC_ALL=$name locale charmap 2>&1)" = UTF-8 ]; then
      export LC_ALL=$name
      return 0
    fi
  done
}

choose_flags() {
  # The JVM's own warnings go to stdout unless they are turned off.
  flags="$flags -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData"
  # The JVM refuses to start with two collectors.
  case "${SHOBU_JAVA_OPTS-} ${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-} ${_JAVA_OPTIONS-}" in
    *+UseSerialGC* | *+UseParallelGC* | *+UseG1GC* | *+UseZGC* | *+UseShenandoahGC* | *+UseEpsilonGC*) ;;
    *) flags="$flags -XX:+UseSerialGC" ;;
  esac
  # Huge pages speed up the table. The flag draws a warning where the kernel will not give them.
  huge_pages=/sys/kernel/mm/transparent_hugepage/enabled
  if [ -r "$huge_pages" ] && read -r mode <"$huge_pages"; then
    case $mode in *'[madvise]'* | *'[always]'*) flags="$flags -XX:+UseTransparentHugePages" ;; esac
  fi
  # Java 17 cannot tell whether one stream alone is a terminal.
  if [ -t 0 ]; then flags="$flags -Dshobu.terminal.in=true"; fi
  if [ -t 2 ] && [ "${TERM-}" != dumb ]; then flags="$flags -Dshobu.terminal.err=true"; fi
}

find_java
choose_locale
if [ -f "$root/pom.xml" ]; then
  # shellcheck source=bin/build.sh
  . "$root/bin/build.sh"
else
  jar=$root/$program.jar
  [ -f "$jar" ] || fail "$jar is missing; keep the unpacked folder whole, and link to the launcher"
fi
choose_flags

case $jar in
  */shobu-cluster.jar) set -- -cp "$jar:${jar%/*}/spark/jars/*" io.shobu.bench.cli.Main "$@" ;;
  *) set -- -jar "$jar" "$@" ;;
esac
set -f
# shellcheck disable=SC2086 # Both are lists of words.
exec "$java" $flags ${SHOBU_JAVA_OPTS-} "$@"
