package main

import (
	"context"
	"strings"

	"github.com/spf13/pflag"
)

const completionExamples = `
source <(pinaka-go completion bash)               in ~/.bashrc
source <(pinaka-go completion zsh)                in ~/.zshrc, after compinit
pinaka-go completion fish | source                in ~/.config/fish/config.fish
`

// Each script asks `pinaka-go completion --after -- WORD...` what the last word may become, and adds the file names.
const (
	bashCompletion = `_pinaka_go() {
    local word=${COMP_WORDS[COMP_CWORD]} candidates
    candidates=$("$1" completion --after -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
    COMPREPLY=($(compgen -W "$candidates" -- "${word#=}"))
    if [[ $COMP_CWORD == 1 && $word != -* ]]; then
        local file
        compopt -o filenames 2>/dev/null
        while IFS= read -r file; do COMPREPLY+=("$file"); done < <(compgen -f -- "$word")
    fi
}
complete -o default -F _pinaka_go pinaka-go
`
	zshCompletion = `#compdef pinaka-go
_pinaka_go() {
    local -a candidates
    candidates=(${(f)"$(${words[1]} completion --after -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
    compadd -a candidates
    if (( CURRENT == 2 || $#candidates == 0 )); then _files; fi
}
if [[ $funcstack[1] == _pinaka-go ]]; then _pinaka_go; else compdef _pinaka_go pinaka-go; fi
`
	fishCompletion = `function __pinaka_go_candidates
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    $words[1] completion --after -- $words[2..] "$word" 2>/dev/null
end
complete -c pinaka-go -a '(__pinaka_go_candidates)'
`
)

func setupCompletion(in *invocation) action {
	after := in.flags.Bool("after", false, "list what the last argument may become; the scripts call this")
	return func(context.Context) error {
		if *after {
			return in.print(strings.Join(candidates(in.operands), "\n") + "\n")
		}
		scripts := map[string]string{"bash": bashCompletion, "zsh": zshCompletion, "fish": fishCompletion}
		if len(in.operands) != 1 || scripts[in.operands[0]] == "" {
			return usagef("name one shell: bash, zsh or fish")
		}
		return in.print(scripts[in.operands[0]])
	}
}

// candidates lists the commands, flags or values that the last word may be. It leaves file names to the shell.
func candidates(words []string) []string {
	if len(words) == 0 {
		return nil
	}
	chosen, _ := choose(words[:len(words)-1])
	in, _ := newInvocation(chosen)
	var list []string
	switch flag := awaitedFlag(in.flags, words); {
	case flag != nil:
		list = alternatives(flag.Value.Type())
	case strings.HasPrefix(words[len(words)-1], "-"):
		in.flags.VisitAll(func(f *pflag.Flag) {
			if !f.Hidden {
				list = append(list, "--"+f.Name)
			}
		})
	case len(words) == 1:
		for _, c := range commands() {
			list = append(list, c.name)
		}
	default:
		list = alternatives(chosen.operands)
	}
	return list
}

// awaitedFlag returns the flag whose value the last word is, if any. Bash makes a word of the = in --flag=value.
func awaitedFlag(flags *pflag.FlagSet, words []string) *pflag.Flag {
	before := words[:len(words)-1]
	if len(before) > 0 && before[len(before)-1] == "=" {
		before = before[:len(before)-1]
	}
	if len(before) == 0 {
		return nil
	}
	name, isFlag := strings.CutPrefix(before[len(before)-1], "--")
	if flag := flags.Lookup(name); isFlag && flag != nil && flag.NoOptDefVal == "" {
		return flag
	}
	return nil
}

// alternatives splits a placeholder such as "dfs|bfs".
func alternatives(placeholder string) []string {
	if !strings.Contains(placeholder, "|") {
		return nil
	}
	return strings.Split(placeholder, "|")
}
