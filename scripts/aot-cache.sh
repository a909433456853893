# shellcheck shell=bash
# An AOT cache spares the JVM from loading and linking classes, which is most of its start. Each kind of run has its
# own, recorded from a real run, so that it fits the user's transport and login. The next start assembles it.
: "${root:?}" "${java=}"

# use_aot_cache ARG...: adds to $options what uses the cache for these arguments, or else records one.
use_aot_cache() {
  local kind='batch' arg directory cache recording
  [[ -t 0 ]] && kind='prompt'
  for arg; do
    case $arg in
      -[ef]*) kind='batch' ;;
      -h | --help | --version) kind='help' && break ;;
    esac
  done
  [[ $kind != help && ${1:-} =~ ^[a-z]+$ ]] && kind=$1

  directory=$root/shell/target/aot
  [[ -w ${directory%/*} ]] || directory=${XDG_CACHE_HOME:-${HOME:-}/.cache}/hivesh/aot/${root//\//_}
  directory+=/${java_version:?}${java//\//_}
  cache=$directory/$kind.aot

  if ! is_of_this_build "$cache"; then
    # Recording adds a second to a run, which a container that is used once would never get back.
    [[ -d $directory ]] || { mkdir -p "$directory" 2>/dev/null; return 0; }
    [[ -w $directory && -z ${HIVESH_JAVA_OPTS:-} ]] || return 0
    for recording in "$directory/$kind".*.recording; do
      assemble "$kind" "$recording" "$cache" && break
    done
  fi
  if ! is_of_this_build "$cache"; then
    # The JVM would announce the recording.
    options+=(-XX:AOTMode=record "-XX:AOTConfiguration=$directory/$kind.$$.recording" -XX:-DisplayVMOutput)
  elif [[ -s $cache ]]; then
    options+=("-XX:AOTCache=$cache")
  fi
}

# A cache bears the time of its build. An unpacked upgrade may well be older than the cache of what it replaced.
is_of_this_build() {
  [[ -e $1 && ! $1 -nt ${stamp:?} && ! $1 -ot $stamp ]]
}

# assemble KIND RECORDING CACHE: fails unless the recording is of a run that has ended and was typical of its kind.
assemble() {
  local recorder=${2%.recording} draft=$3.$$ status=1
  # Moving the recording claims it, so that of several starts only one does the work.
  ! kill -0 "${recorder##*.}" 2>/dev/null && mv "$2" "$draft.in" 2>/dev/null || return 1
  if [[ $draft.in -nt $stamp ]] && { [[ $1 != batch && $1 != prompt ]] || ran_a_statement "$draft.in"; }; then
    # If this JVM cannot make caches, an empty one says so to later starts.
    "$java" "${options[@]}" -XX:AOTMode=create "-XX:AOTConfiguration=$draft.in" "-XX:AOTCache=$draft" -jar "${jar:?}" \
      </dev/null >/dev/null 2>&1 || { (($? < 128)) && rm -f "$draft" && : >"$draft"; } &&
      touch -r "$stamp" "$draft" && mv -f "$draft" "$3" && rm -f "${3%.aot}".*.recording
    status=$?
  fi
  rm -f "$draft" "$draft.in"
  return $status
}

# A recording names the source file of each class that was loaded.
ran_a_statement() {
  LC_ALL=C grep -qF ResultReader.java "$1"
}
