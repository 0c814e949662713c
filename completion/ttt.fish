# fish completion for ttt. Load it with: ttt completion fish | source
# ttt works out the words and fish quotes them, so a name is never evaluated here.
function __ttt_complete
    set -l program (string replace -r '^~/' "$HOME/" -- (commandline -opc)[1])
    set -l line (commandline -pc)
    $program complete -- "$line" 2>/dev/null
    switch $status
        case 10
            __fish_complete_directories (commandline -ct)
        case 11
            __fish_complete_path (commandline -ct)
    end
end
complete -c ttt -f -a '(__ttt_complete)'
