package level

import (
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Draft is as much of a level's layout as its mistakes allow, for an editor. It is nil if the fields cannot be read.
func Draft(c *project.Context, doc *source.Doc) *layout.Layout {
	l, _, _ := lay(c, doc)
	return l
}

// Scope works out a level's params and draws as its build does, leaving out any that cannot be read.
func Scope(doc *source.Doc) *source.Scope {
	scope, _ := scopeOf(doc)
	return scope
}
