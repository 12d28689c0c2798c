package viewer

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// inspect reads the sources for a request. A mistake in them is no reason to withhold an answer, and
// the page hears of it from the build. The work runs to its end even if the page has gone, since callers read what it writes.
func (s *Site) inspect(r *http.Request, work func(c *project.Context) error) []project.Diagnostic {
	diagnostics, _ := s.project.Do(context.WithoutCancel(r.Context()), work)
	return diagnostics
}

// answer replies with what some work makes of the asset that a request names, or with no content.
func (s *Site) answer(w http.ResponseWriter, r *http.Request, work func(c *project.Context, doc *source.Doc) (any, error)) {
	var found any
	s.inspect(r, func(c *project.Context) error {
		kind, name, _ := strings.Cut(r.FormValue("asset"), "/")
		// A kit's model is kit/<kit>/<model>.
		name, _, _ = strings.Cut(name, "/")
		if doc, ok := c.Doc(kind, name); ok {
			if value, err := work(c, doc); err == nil {
				found = value
			}
		}
		return nil
	})
	if found == nil {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	reply(w, http.StatusOK, found)
}

// sourceLine is where something is defined.
type sourceLine struct {
	project.Diagnostic
	// Path leads to it in the asset's document. It is nil while the document cannot be read.
	Path []string `json:"path"`
}

// serveSource gives the line that defines an asset, or what was clicked in a level: a placement, or a
// section's surface at a point. It takes names, and never a path.
func (s *Site) serveSource(w http.ResponseWriter, r *http.Request) {
	s.answer(w, r, func(c *project.Context, doc *source.Doc) (any, error) {
		if doc.Root.Faulty() {
			return sourceLine{Diagnostic: project.Diagnostic{File: doc.File}}, nil
		}
		where := cmp.Or(doc.Root.Get("models").Get(path.Base(r.FormValue("asset"))), doc.Root).Where()
		if name := r.FormValue("placement"); name != "" && doc.Kind == "level" {
			where = makerOf(s.layoutOf(c, doc), doc, name, pointOf(r))
		}
		return sourceLine{c.Locate(where.Name()), where.Steps()}, nil
	})
}

// pointOf reads at=[x,y,z]. Without one it is a point that is on nothing.
func pointOf(r *http.Request) geom.Vec3 {
	var at [3]float64
	if json.Unmarshal([]byte(r.FormValue("at")), &at) != nil {
		at[0] = 2 * layout.MaxExtent
	}
	return geom.V3(at)
}

// makerOf finds the field that made something. The layout may be nil or partial, after a mistake.
func makerOf(l *layout.Layout, doc *source.Doc, name string, at geom.Vec3) source.Where {
	if l != nil {
		if i := slices.IndexFunc(l.Placements, func(p layout.Placement) bool { return p.Name == name }); i >= 0 {
			return l.Placements[i].Where
		}
		if i := slices.IndexFunc(l.Pieces, func(p layout.Piece) bool { return p.Name == name }); i >= 0 {
			return l.SourceAt(l.Pieces[i], at)
		}
	}
	// A generated placement is named after its entry, or its section, and a slash.
	maker, _, _ := strings.Cut(name, "/")
	if maker == "way" || maker == "relation" {
		maker = "osm"
	}
	level := doc.Root
	return cmp.Or(level.Get("place").Get(name), level.Get("blocks").Get(maker), level.Get("props").Get(maker), level.Get(maker), level).Where()
}

func boxOf(b geom.Bounds) *wire.Bounds {
	if b.Empty() {
		return nil
	}
	return &wire.Bounds{Min: b.Min.Rounded(), Max: b.Max.Rounded()}
}
