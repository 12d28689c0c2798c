package scene

import (
	"context"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// A Format reads one kind of model file.
type Format struct {
	// Matches reports whether a file's bytes are meant as this format, whole or not.
	Matches func(data []byte) bool
	// Links lists the files that Read will open. It is asked again once any that names more is at hand.
	Links func(in Input) ([]Link, error)
	Read  func(in Input) (*Scene, error)
}

// Input is a file to read.
type Input struct {
	Data []byte
	// Open gives the bytes of a Link, or fs.ErrNotExist.
	Open func(link string) ([]byte, error)
	*Budget
}

// Link is a file that another names.
type Link struct {
	// Name is as the file spells it, and may be a path on someone else's machine.
	Name string
	// Needed is set when the model has no shape without it.
	Needed bool `json:",omitempty"`
	// NamesMore is set for a file that may have links of its own.
	NamesMore bool `json:",omitempty"`
	// Relative is set when the format allows no other kind of path, so that one which leaves the project is a mistake.
	Relative bool `json:",omitempty"`
}

// BaseName is the last step of a path from any system.
func BaseName(link string) string { return link[strings.LastIndexAny(link, `/\`)+1:] }

// The limits that every format shares.
const (
	// MaxTriangles is the most that a file may draw, with every instance counted.
	MaxTriangles = 2_000_000
	// MaxNodes is the most objects in a file.
	MaxNodes = 100_000
	// maxWork bounds the vertices, keys and instances that a file makes import read, used or not.
	maxWork = 64 * MaxTriangles
)

// SplitHint says what to do with a file that is past a limit.
const SplitHint = "simplify it, or split it into several files and place them in a level"

// TooMany is the fault of a file that is past a limit.
func TooMany(what string, limit int) *source.Diagnostic {
	return source.Fault("it has more than the limit of %d %s", limit, what).WithHint(SplitHint)
}

// Budget counts work before it is done.
type Budget struct {
	interrupted func() error
	spent       int
}

// NewBudget is the allowance of one file.
func NewBudget(ctx context.Context) *Budget { return &Budget{interrupted: ctx.Err} }

// Spend fails once the work is over the limit, or the build is interrupted.
func (b *Budget) Spend(work int) error {
	b.spent += work
	if b.spent > maxWork {
		return TooMany("vertices and keys to read", maxWork)
	}
	return b.interrupted()
}

// Warnings are about what a file holds and its model will lack.
type Warnings []source.Diagnostic

// Warn adds a warning, once. Past a screenful it adds no more.
func (w *Warnings) Warn(message, hint string) {
	const most = 40
	warning := source.Diagnostic{Severity: source.Warning, Message: message, Hint: hint}
	if len(*w) < most && !slices.Contains(*w, warning) {
		*w = append(*w, warning)
	}
}

// WarnOfSun says that a light with no place is dropped.
func (w *Warnings) WarnOfSun() {
	w.Warn("its directional lights are dropped", "a level's `environment` sets the sun")
}

// WarnOfLines says that what is not a surface is dropped.
func (w *Warnings) WarnOfLines() {
	w.Warn("its points and lines are dropped", "only triangles are imported; leave loose edges and points out of the export")
}
