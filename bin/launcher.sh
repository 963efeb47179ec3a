# shellcheck shell=sh
# What both launchers do: find Java, build if need be, and become the program.
# The caller sets:
: "${root:?the checkout or unpacked archive}"
: "${program:?its name}"
: "${modules:?the modules that go into it, its own last}"
: "${flags:?its own JVM flags}"

module=${modules##* }
case $module in
  engine-cluster) name=shobu-cluster profile=-Pcluster ;;
  engine-play) name=shobu-play profile= ;;
  *) name=$program profile= ;;
esac
lock=$root/target/launcher.lock
# Exists from the start of a build until it succeeds: Maven writes the jar before its libraries.
unfinished=$root/target/$name.unfinished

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

# Folders count too, because deleting a source changes its folder.
has_source_newer_than() {
  reference=$1
  set -- "$root/pom.xml"
  for each in $modules; do
    set -- "$@" "$root/$each/pom.xml" "$root/$each/src/main"
  done
  [ -n "$(find "$@" -newer "$reference" -print)" ]
}

is_stale() {
  [ ! -f "$jar" ] || [ -e "$unfinished" ] || has_source_newer_than "$jar"
}

# The lock lists the processes of a build, and is abandoned once all of them have gone.
is_abandoned() {
  holders=$(cat "$lock" 2>/dev/null) && [ -n "$holders" ] || return 1
  for holder in $holders; do
    if kill -0 "$holder" 2>/dev/null; then return 1; fi
  done
}

take_lock() {
  waiting=false
  until (set -C && echo $$ >"$lock") 2>/dev/null; do
    # Only one waiter may clear the lock, or a second could clear the first one's new lock.
    if is_abandoned && mkdir "$lock.clearing" 2>/dev/null; then
      if is_abandoned; then rm -f "$lock"; fi
      rmdir "$lock.clearing"
    else
      $waiting || echo "$program: waiting for another build (if there is none, delete $lock)" >&2
      waiting=true
      sleep 1
    fi
  done
}

run_maven() {
  echo "$program: building, which is needed only after a change to the sources" >&2
  : >"$unfinished"
  # Stdin and stdout belong to the protocol.
  (cd "$root" && exec mvn -B -q -Dquick -Dmaven.test.skip ${profile:+"$profile"} \
    -pl "$module" -am package) </dev/null >&2 &
  maven=$!
  echo "$maven" >>"$lock"
  trap 'kill "$maven" 2>/dev/null; wait "$maven"; exit 1' HUP INT TERM
  wait "$maven" || fail "the build failed; Maven's messages are above"
  # A source that was saved during the build may have been missed.
  has_source_newer_than "$unfinished" || rm -f "$unfinished"
}

build() {
  command -v mvn >/dev/null ||
    fail "Maven is missing, and $jar needs building: install Maven and put mvn on the PATH"
  { mkdir -p "$root/target" && [ -w "$root/target" ]; } 2>/dev/null ||
    fail "$jar needs building, but $root cannot be written to"
  take_lock
  trap 'rm -f "$lock"' EXIT
  trap 'exit 1' HUP INT TERM
  if is_stale; then run_maven; fi
  rm -f "$lock"
  trap - EXIT HUP INT TERM
}

choose_flags() {
  # The JVM's own warnings go to stdout unless they are turned off.
  flags="$flags -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData"
  # The JVM refuses to start with two collectors.
  case "${SHOBU_JAVA_OPTS-} ${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-}" in
    *-XX:+Use*GC*) ;;
    *) flags="$flags -XX:+UseSerialGC" ;;
  esac
  # Huge pages speed up the table. The flag draws a warning where the kernel will not give them.
  huge_pages=/sys/kernel/mm/transparent_hugepage/enabled
  if [ -r "$huge_pages" ] && read -r mode <"$huge_pages"; then
    case $mode in *'[madvise]'* | *'[always]'*) flags="$flags -XX:+UseTransparentHugePages" ;; esac
  fi
  # Java 17 cannot tell whether one stream alone is a terminal.
  if [ -t 0 ]; then flags="$flags -Dshobu.terminal.in=true"; fi
  if [ -t 2 ]; then flags="$flags -Dshobu.terminal.err=true"; fi
}

find_java
if [ -f "$root/pom.xml" ]; then
  jar=$root/$module/target/$name.jar
  if is_stale; then build; fi
else
  jar=$root/$program.jar
  [ -f "$jar" ] || fail "$jar is missing; keep the unpacked folder whole, and link to the launcher"
fi
choose_flags

if [ "$module" = engine-cluster ]; then
  set -- -cp "$jar:${jar%/*}/spark/jars/*" io.shobu.bench.cli.Main "$@"
else
  set -- -jar "$jar" "$@"
fi
set -f
# shellcheck disable=SC2086 # Both are lists of words.
exec "$java" $flags ${SHOBU_JAVA_OPTS-} "$@"
