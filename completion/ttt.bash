# bash completion for ttt. Load it with: eval "$(ttt completion bash)"
# shellcheck shell=bash
# ttt works out the words and quotes them, so a name is never evaluated here.
_ttt() {
  local words word program=$1
  [[ $program == \~/* ]] && program=$HOME/${program#*/}
  COMPREPLY=()
  words=$("$program" complete -- "${COMP_LINE:0:COMP_POINT}" "$2" 2>/dev/null)
  case $? in
  10) compopt -o dirnames 2>/dev/null ;;
  11) compopt -o default 2>/dev/null ;;
  esac
  [[ -z $words ]] || while IFS= read -r word; do COMPREPLY+=("$word"); done <<<"$words"
}
if type compopt &>/dev/null; then
  complete -F _ttt ttt
else
  # macOS's bash 3.2 offers file names whenever ttt has no words.
  complete -o default -F _ttt ttt
fi
