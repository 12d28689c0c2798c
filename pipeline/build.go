// Package pipeline builds a Kiln project from a Go program.
package pipeline

import (
	"context"
	"errors"

	"github.com/kiln/kiln/pipeline/internal/app/kinds"
	"github.com/kiln/kiln/pipeline/internal/build/project"
)

// Options say what to build. The zero value builds everything in the project around the working folder.
type Options struct {
	// Dir is the project's root, or any folder in it.
	Dir string
	// Assets are IDs such as "level/yard". Naming some keeps the manifest's other entries.
	Assets []string
	// Cache is the cache folder. The default is $KILN_CACHE, or else .kiln in the root.
	Cache string
	// Jobs is how many steps may run at once. The default is the number of processors.
	Jobs int
	// Force reruns every step.
	Force bool
	// Generators are the custom generators that parts and levels may name.
	Generators []Generator
}

// Result is what a build did.
type Result struct {
	// Ran and Cached count steps.
	Ran, Cached int
	Diagnostics []Diagnostic
}

// Diagnostic is a mistake in a source. File is relative to the project's root, and is empty for a
// fault that no source has a part in, such as a full disk.
type Diagnostic struct {
	// Severity is "error" or "warning".
	Severity string `json:"severity"`
	File     string `json:"file"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Message  string `json:"message"`
	Hint     string `json:"hint"`
	// Source is the text of the line.
	Source string `json:"source,omitempty"`
}

// String is file:line:column: severity: message.
func (d Diagnostic) String() string { return project.Diagnostic(d).String() }

// ErrFailed means that there are errors among a result's diagnostics.
var ErrFailed = project.ErrFailed

// Build compiles what has changed into the project's generated folder. After any error, or when the
// context ends, that folder still holds the last good build.
func Build(ctx context.Context, options Options) (Result, error) {
	settings := kinds.Options(options.Dir)
	settings.Cache, settings.Jobs, settings.Force = options.Cache, options.Jobs, options.Force
	kinds.AddGenerators(&settings, options.Generators)
	p, err := project.Open(settings)
	if err != nil {
		return Result{}, err
	}
	built, err := p.Build(ctx, project.Request{Assets: options.Assets})
	result := Result{Ran: built.Ran, Cached: built.Cached}
	for _, d := range built.Diagnostics {
		result.Diagnostics = append(result.Diagnostics, Diagnostic(d))
	}
	return result, errors.Join(err, p.Close())
}
