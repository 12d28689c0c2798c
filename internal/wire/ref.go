package wire

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"path"
	"slices"
	"strings"
)

// Ref names an immutable file. Path is relative to the manifest and uses forward slashes.
type Ref struct {
	Path   string `json:"path"`
	SHA256 string `json:"sha256"`
	Bytes  int64  `json:"bytes"`
}

// NameDigits is how many digits of its hash a file's name holds.
const NameDigits = 16

// Check refuses a ref that kiln could not have written, such as one that leads out of the output folder.
func (r Ref) Check() error {
	if len(r.SHA256) != 2*sha256.Size || r.Bytes < 0 || !fs.ValidPath(r.Path) || strings.ContainsAny(r.Path, `\:`) ||
		!strings.Contains(path.Base(r.Path), "."+r.SHA256[:NameDigits]) {
		return fmt.Errorf("%q is not the name of a hashed file inside the output folder", r.Path)
	}
	return nil
}

// RefsIn lists the refs in a JSON artifact.
func RefsIn(document []byte) []Ref {
	var refs []Ref
	for {
		at := bytes.Index(document, []byte(`"sha256":`))
		if at < 0 {
			return refs
		}
		// No path holds a brace, so the nearest ones enclose the ref.
		start, length := bytes.LastIndexByte(document[:at], '{'), bytes.IndexByte(document[at:], '}')
		var ref Ref
		if start >= 0 && length >= 0 && json.Unmarshal(document[start:at+length+1], &ref) == nil && ref.Check() == nil {
			refs = append(refs, ref)
		}
		document = document[at+1:]
	}
}

// Walk yields every file that an asset reaches, each once, nearest first. It ends after an error.
func Walk(id string, asset Asset, read func(Ref) ([]byte, error)) iter.Seq2[Ref, error] {
	return func(yield func(Ref, error) bool) {
		var queue []Ref
		seen := map[Ref]bool{}
		add := func(refs ...Ref) bool {
			for _, ref := range refs {
				if !seen[ref] {
					if seen[ref], queue = true, append(queue, ref); !yield(ref, nil) {
						return false
					}
				}
			}
			return true
		}
		for _, role := range slices.Sorted(maps.Keys(asset.Files)) {
			if !add(asset.Files[role]) {
				return
			}
		}
		// A copied file is the user's, and what looks like a ref in it is not one.
		for i := 0; i < len(queue) && !strings.HasPrefix(id, "copy/"); i++ {
			if path.Ext(queue[i].Path) != ".json" {
				continue
			}
			document, err := read(queue[i])
			if err != nil {
				yield(queue[i], fmt.Errorf("%s: %w", queue[i].Path, err))
				return
			}
			if !add(RefsIn(document)...) {
				return
			}
		}
	}
}
