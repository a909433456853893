# shellcheck shell=bash
# What the scripts that start a JVM share. Source it with $root set to the checkout.
: "${root:?}"

fail() {
  echo "hivesh: error: $*" >&2
  exit 1
}

# find_java [HOME]: sets $java, $java_version (17.0.15) and $java_major (17), from that home or else the PATH.
find_java() {
  local line release
  java=${1:+$1/bin/}java
  command -v "$java" >/dev/null ||
    fail "found no $java. Install JDK 17 or newer, and put it on the PATH or in JAVA_HOME"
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
  local stamp=$root/$1/target/built
  [[ -e $stamp && -z $(find "$root/pom.xml" "$root/$1/pom.xml" "$root/$1/src/main" -newer "$stamp" -print -quit) ]]
}

# build MODULE MESSAGE: builds the module if a source is newer than its last build. One process builds; others wait.
build() {
  is_built "$1" && return
  local target=$root/$1/target owner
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
    cd "$root" && mvn -B -q -Dquick -Dmaven.test.skip -pl "$1" -am package </dev/null >"$target/build.log" 2>&1 || {
      cat "$target/build.log" >&2
      fail "the build failed"
    }
    # A source saved during the build must still count as newer.
    touch -r "$target/started" "$target/built"
  ) || exit
}

# The JVM decodes arguments and file names by the locale. Under C, or a locale that is not installed, it would lose
# everything beyond ASCII.
use_utf8_locale() {
  local one_character=$'\xc3\xa9'
  ((${#one_character} == 1)) && return
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX | *[Uu][Tt][Ff]*) { export LC_ALL=C.UTF-8; } 2>/dev/null ;;
  esac
}
