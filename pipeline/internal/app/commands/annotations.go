package commands

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/build/project"
)

func (a *app) addDiagnosticsFlag(command *cobra.Command) {
	command.Flags().Func("diagnostics", "print mistakes in a `format`: text, or github for annotations on a pull request", func(format string) error {
		if a.annotate = format == "github"; !a.annotate && format != "text" {
			return errors.New("choose from text and github")
		}
		return nil
	})
}

var (
	escapeMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// annotation is a diagnostic as a workflow command of GitHub Actions. Its file is named from the top of
// the checkout, in which the project may be a folder.
func annotation(d project.Diagnostic, root string) string {
	place, message := "", d.Message
	if strings.HasPrefix(d.File, project.LibraryPrefix) {
		message = fmt.Sprintf("%s:%d: %s", d.File, d.Line, message)
	} else if d.File != "" {
		file := d.File
		checkout, _ := filepath.Abs(cmp.Or(os.Getenv("GITHUB_WORKSPACE"), "."))
		if inside, err := filepath.Rel(checkout, filepath.Join(root, file)); err == nil && filepath.IsLocal(inside) {
			file = filepath.ToSlash(inside)
		}
		place = fmt.Sprintf(" file=%s,line=%d,col=%d", escapeProperty.Replace(file), d.Line, d.Column)
	}
	if d.Hint != "" {
		message += "\nhint: " + d.Hint
	}
	return printable("::" + d.Severity + place + "::" + escapeMessage.Replace(message))
}
