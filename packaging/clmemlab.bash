# Completes clmemlab's commands, options and names, which it takes from --help.
_clmemlab() {
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} words=
    if [ "$COMP_CWORD" = 1 ]; then
        words="devices run fit runs export compare inspect --help --version"
    elif [[ $option = --experiment || $option = --memory ]]; then
        words="all $("$1" run --help | tr -d '\n' | sed -E "s/.*$option A,B\|all +(([a-z-]+, )+[a-z-]+).*/\1/; s/,//g")"
    elif [[ $word = -* ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE '^  (-.,)?--[a-z-]+' | tr , ' ')
    fi
    mapfile -t COMPREPLY < <(compgen -P "${word%"${word##*,}"}" -W "$words" -- "${word##*,}")
}
complete -o default -F _clmemlab clmemlab
