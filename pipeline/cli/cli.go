// Package cli is kiln's command line, for a studio's own binary to call.
package cli

import (
	"os"

	"github.com/kiln/kiln/pipeline"
	"github.com/kiln/kiln/pipeline/internal/app/commands"
	"github.com/kiln/kiln/pipeline/internal/app/kinds"
	"github.com/kiln/kiln/pipeline/internal/build/project"
)

// Main runs the command that the program's arguments name, and exits. Parts may name the given generators.
func Main(generators ...pipeline.Generator) {
	os.Exit(commands.Main(commands.Setup{Configure: func(options *project.Options) { kinds.AddGenerators(options, generators) }}))
}
