# bash completion for ttt. Load it with: source <(ttt completion bash)
# shellcheck shell=bash
# ttt works out the words and quotes them, so a name is never evaluated here.
_ttt() {
  local words word program=$1
  [[ $program == \~/* ]] && program=$HOME/${program#*/}
  COMPREPLY=()
  words=$("$program" complete -- "${COMP_LINE:0:COMP_POINT}" "$2" 2>/dev/null)
  case $? in
  10) compopt -o dirnames ;;
  11) compopt -o default ;;
  esac
  [[ -z $words ]] || while IFS= read -r word; do COMPREPLY+=("$word"); done <<<"$words"
}
complete -F _ttt ttt
