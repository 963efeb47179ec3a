# shellcheck shell=bash
# The last release, whose promises the build holds. To move on, change this line and run
# .ci/record-release.
release=ec23c7c39120214bd8aff6d8b92e9442b09b2f2d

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
