package generate

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// patience is how long one file may take.
const patience = 15 * time.Minute

var placeholder = regexp.MustCompile(`\{[a-z_]+\}`)

// execute runs a command in a folder, with no shell, and gives the file that it makes. The words also
// go to its standard input. A command with no {output} is taken to print the file.
func execute(ctx context.Context, command project.Command, want project.Wanted, dir string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "kiln-generate-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	// Programs choose their format by the extension.
	output := filepath.Join(scratch, "output"+path.Ext(want.Path.Text))
	values := map[string]string{"output": output}
	maps.Copy(values, want.Values)
	arguments, err := fill(command, values)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var printed, complaints bytes.Buffer
	program := exec.CommandContext(ctx, command.Run[0], arguments...)
	program.Dir, program.WaitDelay = dir, time.Second
	program.Stdin = strings.NewReader(cmp.Or(values["text"], values["prompt"]) + "\n")
	program.Stdout, program.Stderr = &printed, &complaints
	if err := program.Run(); errors.Is(err, exec.ErrNotFound) {
		return nil, source.Errorf(command.Where, "%s is not installed, or is not on the PATH", command.Run[0]).
			WithHint("install it; the program and each argument are separate items of the list")
	} else if err != nil {
		return nil, source.Errorf(want.Path.Where, "%s failed to make %s: %v", command.Run[0], want.Path.Text, cmp.Or(ctx.Err(), err)).
			WithHint("%s", lastWords(complaints.String()))
	}
	content := printed.Bytes()
	if slices.ContainsFunc(command.Run, func(argument string) bool { return strings.Contains(argument, "{output}") }) {
		content, err = os.ReadFile(output)
	}
	if err != nil || len(content) == 0 {
		return nil, source.Errorf(want.Path.Where, "%s made nothing for %s", command.Run[0], want.Path.Text).
			WithHint("it must write to {output}, or print the file; %s", lastWords(complaints.String()))
	}
	return content, nil
}

// fill puts values into a command's arguments in one pass, so that braces in a value stay as they are.
func fill(command project.Command, values map[string]string) (arguments []string, err error) {
	if len(command.Run) == 0 {
		return nil, source.Errorf(command.Where, "the command is empty").WithHint("write a list of a program and its arguments")
	}
	for _, written := range command.Run[1:] {
		argument := placeholder.ReplaceAllStringFunc(written, func(braced string) string {
			name := strings.Trim(braced, "{}")
			value, known := values[name]
			if !known {
				err = source.Unknown(command.Where, "placeholder", name, slices.Collect(maps.Keys(values)))
			}
			return value
		})
		// A space keeps a line such as "-5 points" from being read as an option.
		if strings.HasPrefix(argument, "-") && !strings.HasPrefix(written, "-") && !slices.Contains(arguments, "--") {
			argument = " " + argument
		}
		arguments = append(arguments, argument)
	}
	return arguments, err
}

func lastWords(complaints string) string {
	const longest = 600
	complaints = strings.TrimSpace(complaints)
	if complaints == "" {
		return "it gave no reason"
	}
	return "it said: " + strings.ToValidUTF8(complaints[max(0, len(complaints)-longest):], "")
}
