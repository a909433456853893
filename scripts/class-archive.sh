# shellcheck shell=bash
# A class-data archive spares the JVM from loading and verifying classes, which is most of its start. Each kind of run
# has its own: the first real one lists the classes that it loads, and the next start makes the archive from that list.
: "${root:?}" "${java=}"

# use_class_archive ARG...: adds to $options what uses the archive for these arguments, or else records a list for it.
use_class_archive() {
  local kind='batch' arg directory archive list
  [[ -t 0 ]] && kind='prompt'
  for arg; do
    case $arg in
      -[ef]* | -h | --help | -V | --version) kind='batch' ;;
    esac
  done
  [[ ${1:-} =~ ^[a-z]+$ ]] && kind=$1

  directory=$root/shell/target/archives
  [[ -w ${directory%/*} ]] || directory=${XDG_CACHE_HOME:-${HOME:-}/.cache}/hivesh/archives/${root//\//_}
  directory+=/${java_version:?}${java//\//_}
  archive=$directory/$kind.jsa

  if [[ ! $archive -nt ${jar:?} ]]; then
    mkdir -p "$directory" 2>/dev/null && [[ -w $directory ]] || return 0
    for list in "$directory/$kind".*.list; do
      make_class_archive "$kind" "$list" "$archive" && break
    done
  fi
  if [[ ! $archive -nt $jar ]]; then
    options+=("-XX:DumpLoadedClassList=$directory/$kind.$$.list")
  elif [[ -s $archive ]]; then
    options+=("-XX:SharedArchiveFile=$archive")
  fi
}

# make_class_archive KIND LIST ARCHIVE: fails unless the list is of a run that has ended and was typical of its kind.
make_class_archive() {
  local recorder=${2%.list} draft=$3.$$
  # Moving the list claims it, so that of several starts only one does the work.
  ! kill -0 "${recorder##*.}" 2>/dev/null && mv "$2" "$draft.run" 2>/dev/null || return 1
  if [[ ! $draft.run -nt $jar ]] || { [[ $1 == batch || $1 == prompt ]] && ! ran_a_query "$draft.run"; }; then
    rm -f "$draft.run"
    return 1
  fi
  {
    # A killed run may have left half a line.
    sed -e '$d' -e 's/ id: [0-9]*$//' -e '/ source: /d' "$draft.run"
    # All of our own classes, so that an option which that run did not use is as quick.
    LC_ALL=C grep -ao 'hivesh/[A-Za-z0-9/$]*\.class' "$jar" | sed 's/\.class$//' | sort -u
  } >"$draft.classes" 2>/dev/null
  # If this JVM cannot make archives, an empty one says so to later starts.
  "$java" "${options[@]}" -Xshare:dump "-XX:SharedClassListFile=$draft.classes" "-XX:SharedArchiveFile=$draft" \
    -jar "$jar" </dev/null >/dev/null 2>&1 || { (($? < 128)) && rm -f "$draft" && : >"$draft"; } || rm -f "$draft"
  mv -f "$draft" "$3" 2>/dev/null
  rm -f "$draft".* "${3%.jsa}".*.list
}

ran_a_query() {
  grep -q '/TFetchResultsResp\b' "$1" && grep -q '^hivesh/result/RowPrinter\b' "$1"
}
