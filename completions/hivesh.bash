# shellcheck shell=bash
# Completion for hivesh. Source this file from ~/.bashrc.
_hivesh() {
  local line=${COMP_LINE:0:COMP_POINT} words
  # COMP_WORDS would have --flag=value in three pieces.
  read -ra words <<<"$line"
  [[ $line == *' ' ]] && words+=('')
  mapfile -t COMPREPLY < <("${1/#\~/$HOME}" complete "${words[@]:1}" 2>/dev/null </dev/null)
  if [[ ${COMPREPLY[*]} == :files ]]; then
    COMPREPLY=()
    compopt -o default
  elif [[ $COMP_WORDBREAKS == *=* ]]; then
    COMPREPLY=("${COMPREPLY[@]#*=}")
  fi
}
complete -F _hivesh hivesh
