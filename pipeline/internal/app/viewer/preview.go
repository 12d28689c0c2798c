package viewer

import (
	"bytes"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/output"
)

// OnScreen lists the assets that the open pages show.
func (n *news) OnScreen() []string {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	return slices.Collect(maps.Values(n.showing))
}

// Preview tells the pages of some assets that are ahead of the output folder.
func (n *news) Preview(assets map[string]wire.Asset, files []wire.Ref) {
	n.publish(func(b *bulletin) { b.Previews, n.previewed = assets, files })
}

// previewFile finds a file of the latest preview by its path.
func (n *news) previewFile(name string) (wire.Ref, bool) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	i := slices.IndexFunc(n.previewed, func(ref wire.Ref) bool { return ref.Path == name })
	if i < 0 {
		return wire.Ref{}, false
	}
	return n.previewed[i], true
}

// servePreviewed answers from the cache, and reports whether the name is that of a preview's file.
func (s *Site) servePreviewed(w http.ResponseWriter, r *http.Request, name string) bool {
	file, found := s.previewFile(name)
	if !found {
		return false
	}
	blob, err := output.BlobOf(file)
	if err != nil {
		return false
	}
	data, err := s.project.Store.Read(blob)
	if err == nil {
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	}
	return err == nil
}
