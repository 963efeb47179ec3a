# shellcheck shell=bash
# The last release, whose promises the build holds. To move on, change this line and run
# .ci/record-release.
release=a0ce1cfad536e591c70acc85480c743cac3b08d6

released=$PWD/target/release/$release

has_release() {
  [[ -e $released/built ]] || git cat-file -e "$release^{commit}" 2>/dev/null
}

# Builds the release from the history into $released, unless it is there already.
build_release() {
  [[ ! -e $released/built ]] || return 0
  rm -rf "$released"
  mkdir -p "$released"
  git archive "$release" | tar -x -m -C "$released"
  (cd "$released" && mvn -B -q -Dquick -Dmaven.test.skip package)
  touch "$released/built"
}
