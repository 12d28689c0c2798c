package importer

import (
	"errors"
	"net/url"
	"regexp"
	"slices"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/internal/meshopt"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// linksStep lists the URIs of the buffers and the pictures that lie beside a file.
var linksStep = engine.Define("imported.links", func(t *engine.Task, blob store.Blob) ([]string, error) {
	data, err := t.Read(blob)
	if err != nil {
		return nil, err
	}
	f, err := parse(data)
	if err != nil {
		return nil, damaged(err)
	}
	return links(f), nil
})

// links leaves out what import never reads, so that such a file may be missing.
func links(f *accessor.File) (uris []string) {
	for _, buffer := range f.Buffers {
		var compression struct{ Fallback bool }
		if _, err := accessor.Extension(buffer.Extensions, meshopt.Extension, &compression); err != nil || !compression.Fallback {
			uris = append(uris, buffer.URI)
		}
	}
	for _, material := range f.Materials {
		for _, info := range mapsOf(material) {
			if info == nil {
				continue
			}
			if index, err := imageOf(f, info.Index); err == nil {
				uris = append(uris, f.Images[index].URI)
			}
		}
	}
	slices.Sort(uris)
	return slices.DeleteFunc(slices.Compact(uris), func(uri string) bool { return uri == "" || accessor.IsEmbedded(uri) })
}

// scheme matches the start of a web address, and a Windows drive too.
var scheme = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9+.-]*:`)

func readLinked(c *project.Context, file source.Path, uris []string) (map[string]store.Blob, error) {
	blobs, errs := map[string]store.Blob{}, make([]error, len(uris))
	for i, uri := range uris {
		if scheme.MatchString(uri) {
			errs[i] = source.Errorf(file.Where, "%s: it names %s, which is not a relative path", file.Text, uri).
				WithHint("export it as one .glb, or with its files beside it")
			continue
		}
		// Some exporters leave a % in a name unescaped.
		path := c.Beside(file, uri)
		if name, err := url.PathUnescape(uri); err == nil && name != uri && !c.Exists(path) {
			path = c.Beside(file, name)
		}
		blobs[uri], errs[i] = c.File(path)
		errs[i] = about(file, errs[i])
	}
	return blobs, errors.Join(errs...)
}
