package viewer

import (
	"encoding/json"
	"net/http"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// serveSource gives the line that defines an asset, or a placement of a level. It takes names, and never a path.
func (s *Site) serveSource(w http.ResponseWriter, r *http.Request) {
	kind, name, _ := strings.Cut(r.FormValue("asset"), "/")
	var found project.Diagnostic
	// A mistake elsewhere in the project is no reason to withhold the line.
	_, _ = s.project.Do(r.Context(), func(c *project.Context) error {
		if doc, ok := c.Doc(kind, name); ok {
			found = c.Locate(definitionOf(doc.Root, r.FormValue("placement")).Where().Name())
		}
		return nil
	})
	if found.File == "" {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(found)
}

// definitionOf finds what made a placement. A generated one is named after its entry, or its section, and a slash.
func definitionOf(level *source.Node, placement string) *source.Node {
	maker, _, _ := strings.Cut(placement, "/")
	if maker == "way" || maker == "relation" {
		maker = "osm"
	}
	for _, node := range []*source.Node{level.Get("place").Get(placement), level.Get("blocks").Get(maker), level.Get("props").Get(maker), level.Get(maker)} {
		if node != nil && placement != "" {
			return node
		}
	}
	return level
}
