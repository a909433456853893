# shellcheck shell=bash
# What the scripts that start a JVM share. Source it with $root set to the checkout or the unpacked archive.
: "${root:?}"

fail() {
  echo "hivesh: error: $*" >&2
  exit 1
}

# find_java [HOME]: sets $java, $java_version (25.0.3) and $java_major (25), from that home or else the PATH.
find_java() {
  local line release
  java=${1:+$1/bin/}java
  command -v "$java" >/dev/null ||
    fail "found no $java. Install Java 25 or newer, and put it on the PATH or in JAVA_HOME"
  [[ -n ${1:-} ]] || java=$(readlink -f "$(command -v java)")
  java_version=
  release=${java%/bin/java}/release
  # Asking the JVM would cost a JVM start, so that is only for shims, which have no release file.
  if [[ -r $release ]]; then
    while IFS= read -r line; do
      [[ $line == JAVA_VERSION=* ]] && java_version=${line#*\"}
    done <"$release"
  else
    line=$("$java" -version 2>&1) || fail "$java does not run: $line"
    java_version=${line#*version \"}
  fi
  java_version=${java_version%%\"*}
  java_major=${java_version#1.}
  java_major=${java_major%%[!0-9]*}
}

is_built() {
  local stamp=$root/$1/target/built sources=("$root/pom.xml" "$root/$1/pom.xml" "$root/$1/src/main")
  [[ $1 == shell ]] && sources+=("$root/docs/rules" "$root/driver/pom.xml" "$root/driver/src")
  [[ -e $stamp && -z $(find "${sources[@]}" -newer "$stamp" -print -quit 2>/dev/null) ]]
}

# build MODULE MESSAGE [MAVEN_ARG...]: builds the module if a source is newer than its last build. One process builds;
# others wait.
build() {
  is_built "$1" && return
  local target=$root/$1/target owner goals=("${@:3}")
  (($# > 2)) || goals=(-pl "$1" -am package)
  hash mvn 2>/dev/null || fail "building needs Maven, and mvn is not on the PATH"
  mkdir -p "$target" 2>/dev/null
  [[ -w $target ]] || fail "$1 must be built, but $target is not writable"
  # A symbolic link is a lock that names its owner and, unlike flock, is on every Unix.
  until ln -s $$ "$target/build.lock" 2>/dev/null; do
    owner=$(readlink "$target/build.lock") || continue
    if kill -0 "$owner" 2>/dev/null; then
      sleep 0.2
    elif [[ $(readlink "$target/build.lock") == "$owner" ]]; then
      rm -f "$target/build.lock"
    fi
  done
  (
    trap 'rm -f "$target/build.lock"' EXIT
    is_built "$1" && exit
    echo "hivesh: $2" >&2
    rm -f "$target/built"
    touch "$target/started"
    set -o pipefail
    cd "$root" && mvn -B -Dquick -Dmaven.test.skip "${goals[@]}" </dev/null 2>&1 |
      tee "$target/build.log" | count_downloads || {
      grep -v '\[INFO\]' "$target/build.log" >&2
      fail "the build failed: $(grep -m 1 -o '\[ERROR\].*' "$target/build.log")"
    }
    # A source saved during the build must still count as newer.
    touch -r "$target/started" "$target/built"
  ) || exit
}

# Turns Maven's output into a line of progress every few seconds.
count_downloads() {
  local line count=0 shown=$SECONDS
  while IFS= read -r line; do
    [[ $line == *'Downloaded from'* ]] || continue
    ((count++, SECONDS - shown >= 3)) && shown=$SECONDS && echo "hivesh: downloaded $count files" >&2
  done
  return 0
}

# The JVM decodes arguments and file names by the locale. Under C, or a locale that is not installed, it would lose
# everything beyond ASCII.
use_utf8_locale() {
  local one_character=$'\xc3\xa9'
  ((${#one_character} == 1)) || [[ $'\xe9' == [[:print:]] ]] ||
    { export LANG=${LC_ALL:-${LANG:-C}} LC_ALL=C.UTF-8; } 2>/dev/null
}
