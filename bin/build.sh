# shellcheck shell=sh
# Sets $jar to a program's jar in a checkout, and runs Maven if that is stale. The download does not
# carry this file. launcher.sh provides fail, and the launcher sets:
: "${root:?the checkout}"
: "${program:?its name}"
: "${modules:?the modules that go into it, its own last}"

module=${modules##* }
profile=
if [ "$module" = engine-cluster ]; then profile=-Pcluster; fi
jar=$root/$module/target/shobu-${module#engine-}.jar
lock=$root/target/launcher.lock
# Each module of a running build has such a file, because its jar may be half written.
unfinished=$root/target/$module.unfinished

# Folders count too, because deleting a source changes its folder.
has_newer_source() {
  set -- "$root/pom.xml"
  for each in $modules; do
    set -- "$@" "$root/$each/pom.xml" "$root/$each/src/main"
  done
  [ -n "$(find "$@" -newer "$jar" -print)" ]
}

is_stale() {
  [ ! -f "$jar" ] || [ -e "$unfinished" ] || has_newer_source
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
  for each in $modules; do : >"$root/target/$each.unfinished"; done
  # Stdin and stdout belong to the protocol.
  (cd "$root" && exec \
    mvn -B -q -Dquick -Dmaven.test.skip ${profile:+"$profile"} -pl "$module" -am package) \
    </dev/null >&2 &
  maven=$!
  echo "$maven" >>"$lock"
  trap 'kill "$maven" 2>/dev/null; wait "$maven" || :; discard_build; exit 1' HUP INT TERM
  if ! wait "$maven"; then
    discard_build
    fail "the build failed; Maven's messages are above"
  fi
  # The jar gets the time at which the build began, so that a source saved since then is newer.
  touch -c -r "$unfinished" "$jar"
  for each in $modules; do rm -f "$root/target/$each.unfinished"; done
}

# Leaves no jar of a failed build, and nothing that would outlast a later "mvn package".
discard_build() {
  for each in $modules; do
    rm -f "$root/$each/target/shobu-${each#engine-}.jar" "$root/target/$each.unfinished"
  done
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

if is_stale; then build; fi
