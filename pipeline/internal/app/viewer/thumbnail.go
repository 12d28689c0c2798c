package viewer

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"maps"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/app/preview"
	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

var thumbnailSize = image.Pt(320, 240)

// thumbnails keeps the last picture of each asset, which serves for as long as that version is the built one.
type thumbnails struct {
	// drawing lets one be drawn at a time, which leaves the other processors to builds.
	drawing sync.Mutex
	drawn   map[string]thumbnail
}

type thumbnail struct {
	version string
	png     []byte
}

// serveThumbnail pictures an asset as it was built, or whatever a `use` can name.
func (s *Site) serveThumbnail(w http.ResponseWriter, r *http.Request) {
	t := s.thumbnailOf(r)
	if t.png == nil {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	// The browser asks each time, so it can never keep the picture of another build.
	w.Header().Set("Cache-Control", "max-age=0, must-revalidate")
	w.Header().Set("ETag", `"`+t.version+`"`)
	w.Header().Set("Content-Type", "image/png")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(t.png))
}

func (s *Site) thumbnailOf(r *http.Request) (t thumbnail) {
	s.drawing.Lock()
	defer s.drawing.Unlock()
	if use := r.FormValue("use"); use != "" {
		s.inspect(r, func(c *project.Context) error {
			built, err := resolve(c, use)
			if err == nil {
				t = s.draw(c, built.Use, built.Blob.Digest.String())
			}
			return err
		})
		return t
	}
	id := r.FormValue("asset")
	built, isBuilt := s.builtAssets()[id]
	version := store.Sum(fmt.Append(nil, built.Files)).String()
	if !isBuilt {
		return t
	} else if kept := s.drawn[id]; kept.version == version {
		return kept
	}
	s.inspect(r, func(c *project.Context) error {
		kind, name, _ := strings.Cut(id, "/")
		// It is drawn from the sources, which run ahead of the output while any file has an error.
		now, err := c.Asset(kind, name, "")
		if err == nil && maps.Equal(now.Files, built.Files) {
			t = s.draw(c, id, version)
		}
		return err
	})
	return t
}

// builtAssets has none while there is no manifest.
func (s *Site) builtAssets() map[string]wire.Asset {
	root, err := s.project.OpenGenerated()
	if err != nil {
		return nil
	}
	defer root.Close()
	manifest, _ := output.ReadManifest(root.FS())
	return manifest.Assets
}

func (s *Site) draw(c *project.Context, id, version string) thumbnail {
	if kept := s.drawn[id]; kept.version == version {
		return kept
	}
	picture, err := preview.Thumbnail(c, id, thumbnailSize)
	var file bytes.Buffer
	if err != nil || png.Encode(&file, picture) != nil {
		return thumbnail{}
	}
	if s.drawn == nil {
		s.drawn = map[string]thumbnail{}
	}
	s.drawn[id] = thumbnail{version, file.Bytes()}
	return s.drawn[id]
}
