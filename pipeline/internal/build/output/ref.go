package output

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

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
	name = strings.Join(steps, "/")
	digest := blob.Digest.String()
	extension := path.Ext(name)
	return wire.Ref{Path: strings.TrimSuffix(name, extension) + "." + digest[:wire.NameDigits] + extension, SHA256: digest, Bytes: blob.Size}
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
	if err := ref.Check(); err != nil {
		return store.Blob{}, err
	}
	digest, err := store.ParseDigest(ref.SHA256)
	return store.Blob{Digest: digest, Size: ref.Bytes}, err
}

// Sorted puts refs in the order of their paths, each once.
func Sorted(refs []wire.Ref) []wire.Ref {
	slices.SortFunc(refs, func(a, b wire.Ref) int { return strings.Compare(a.Path, b.Path) })
	return slices.Compact(refs)
}

var hashes = regexp.MustCompile(`"sha256":"[0-9a-f]{64}","bytes":\d+|\.[0-9a-f]{16}\.`)

// WithoutHashes is a JSON artifact with the hashes and sizes of other files left out.
func WithoutHashes(document []byte) []byte { return hashes.ReplaceAllLiteral(document, nil) }
