package importer

import (
	"errors"
	"net/url"
	"regexp"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// linksStep lists the files that a file names.
var linksStep = engine.Define("imported.links", func(t *engine.Task, blob store.Blob) ([]string, error) {
	data, err := t.Read(blob)
	if err != nil {
		return nil, err
	}
	format, err := formatOf(data)
	if err != nil {
		return nil, err
	}
	links, err := format.Links(data)
	return links, damaged(err)
})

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
		errs[i] = file.Blame(errs[i])
	}
	return blobs, errors.Join(errs...)
}
