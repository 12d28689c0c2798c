package viewer

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"sync"

	"github.com/kiln/kiln/pipeline/internal/app/preview"
	"github.com/kiln/kiln/pipeline/internal/build/project"
)

var thumbnailSize = image.Pt(320, 240)

// thumbnails keeps the last picture of each asset, which still serves while the asset's source is broken.
type thumbnails struct {
	// drawing lets one be drawn at a time, which leaves the other processors to builds.
	drawing sync.Mutex
	drawn   map[string]thumbnail
}

type thumbnail struct {
	version string
	png     []byte
}

// serveThumbnail draws an asset again whenever the page names another version of it.
func (s *Site) serveThumbnail(w http.ResponseWriter, r *http.Request) {
	id, version := r.FormValue("asset"), r.FormValue("version")
	t := s.thumbnailOf(r, id, version)
	if t.png == nil {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	if t.version == version {
		w.Header().Set("Cache-Control", "max-age=86400")
	}
	w.Header().Set("Content-Type", "image/png")
	_, _ = w.Write(t.png)
}

func (s *Site) thumbnailOf(r *http.Request, id, version string) thumbnail {
	s.drawing.Lock()
	defer s.drawing.Unlock()
	if s.drawn == nil {
		s.drawn = map[string]thumbnail{}
	}
	if t, known := s.drawn[id]; !known || t.version != version {
		// The page hears of any mistake from the build.
		_, _ = s.project.Do(r.Context(), func(c *project.Context) error {
			picture, err := preview.Thumbnail(c, id, thumbnailSize)
			var file bytes.Buffer
			if err == nil && png.Encode(&file, picture) == nil {
				s.drawn[id] = thumbnail{version, file.Bytes()}
			}
			return err
		})
	}
	return s.drawn[id]
}
