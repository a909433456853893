# Completion for hivesh. Link this file into ~/.config/fish/completions.
function __hivesh_complete
    set -l words (commandline --tokenize --cut-at-cursor --current-process)
    set -l typed (commandline --cut-at-cursor --current-token)
    set -l answers ($words[1] complete $words[2..] "$typed" 2>/dev/null </dev/null)
    if test "$answers" = :files
        __fish_complete_path (string replace --regex -- '^--[^=]*=' '' "$typed")
    else
        string join -- \n $answers
    end
end
complete --command hivesh --no-files --arguments '(__hivesh_complete)'
