package output

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/store"
)

// nameDigits is how many digits of its hash a file's name holds.
const nameDigits = 16

// RefOf is the ref of a blob under a name such as level/yard.json. The hash goes before the extension,
// and whatever a file system or a URL would trip over becomes an underscore.
func RefOf(name string, blob store.Blob) wire.Ref {
	const longestStep = 160
	steps := strings.Split(name, "/")
	for i, step := range steps {
		step = strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-_.@", r) {
				return r
			}
			return '_'
		}, step)
		step = strings.Trim(strings.ToValidUTF8(step[max(0, len(step)-longestStep):], ""), ".")
		if step == "" || isDeviceName(step) {
			step = "_" + step
		}
		steps[i] = step
	}
	name, digest := strings.Join(steps, "/"), blob.Digest.String()
	extension := path.Ext(name)
	return wire.Ref{Path: strings.TrimSuffix(name, extension) + "." + digest[:nameDigits] + extension, SHA256: digest, Bytes: blob.Size}
}

// isDeviceName reports whether Windows would refuse a file's name.
func isDeviceName(name string) bool {
	stem, _, _ := strings.Cut(strings.ToLower(name), ".")
	if len(stem) == 4 && unicode.IsDigit(rune(stem[3])) {
		return stem[:3] == "com" || stem[:3] == "lpt"
	}
	return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul"
}

// BlobOf is the blob that a ref names. It refuses a ref that kiln could not have written.
func BlobOf(ref wire.Ref) (store.Blob, error) {
	digest, err := store.ParseDigest(ref.SHA256)
	if err != nil || !fs.ValidPath(ref.Path) || strings.ContainsAny(ref.Path, `\:`) || !strings.Contains(path.Base(ref.Path), "."+ref.SHA256[:nameDigits]) {
		return store.Blob{}, fmt.Errorf("%q is not the name of a hashed file inside the output folder", ref.Path)
	}
	return store.Blob{Digest: digest, Size: ref.Bytes}, nil
}

var hashes = regexp.MustCompile(`"sha256":"[0-9a-f]{64}","bytes":\d+|\.[0-9a-f]{16}\.`)

// WithoutHashes is a JSON artifact with the hashes and sizes of other files left out.
func WithoutHashes(document []byte) []byte { return hashes.ReplaceAllLiteral(document, nil) }

// RefsIn lists the refs in a JSON artifact.
func RefsIn(document []byte) []wire.Ref {
	var refs []wire.Ref
	for {
		at := bytes.Index(document, []byte(`"sha256":`))
		if at < 0 {
			return refs
		}
		// No path holds a brace, so the nearest ones enclose the ref.
		start, length := bytes.LastIndexByte(document[:at], '{'), bytes.IndexByte(document[at:], '}')
		var ref wire.Ref
		if start >= 0 && length >= 0 && json.Unmarshal(document[start:at+length+1], &ref) == nil {
			if _, err := BlobOf(ref); err == nil {
				refs = append(refs, ref)
			}
		}
		document = document[at+1:]
	}
}

// Walk yields every file that an asset reaches, each once, nearest first. It ends after an error.
func Walk(id string, asset wire.Asset, read func(wire.Ref) ([]byte, error)) iter.Seq2[wire.Ref, error] {
	return func(yield func(wire.Ref, error) bool) {
		var queue []wire.Ref
		seen := map[wire.Ref]bool{}
		add := func(refs ...wire.Ref) bool {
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
