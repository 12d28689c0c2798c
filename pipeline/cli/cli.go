// Package cli is kiln's command line, for a studio's own binary to call.
package cli

import (
	"os"

	"github.com/kiln/kiln/pipeline/internal/commands"
)

// Main runs the command that the program's arguments name, and exits.
func Main() { os.Exit(commands.Main(commands.Setup{})) }
