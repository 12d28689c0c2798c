package project

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// warnOfCase finds the names that only letter case tells apart, which macOS and Windows take for one file.
func (b *builder) warnOfCase(ids []string) {
	warn := func(where source.Where, what string, pair [2]string) {
		b.warn(source.Errorf(where, "the %s %s and %s differ only in letter case", what, pair[0], pair[1]).
			WithHint("rename one: their files collide on the usual disks of macOS and Windows"))
	}
	for _, pair := range caseTwins(ids) {
		warn(source.Where(pair[1]+"#"), "assets", pair)
	}
	for _, id := range ids {
		var names []string
		for _, ref := range b.records[id].Files {
			names = append(names, ref.Path, path.Dir(ref.Path))
		}
		for _, pair := range caseTwins(names) {
			warn(source.Where(id+"#"), "outputs", pair)
		}
	}
	used := slices.Concat(b.files.blobs.succeeded(), b.files.listings.succeeded())
	for folder, list := range b.files.listings.all() {
		entries, _ := list()
		for _, pair := range caseTwins(slices.Collect(maps.Keys(typesOf(folder, entries)))) {
			if slices.Contains(used, pair[0]) || slices.Contains(used, pair[1]) {
				warn("", "sources", pair)
			}
		}
	}
}

func caseTwins(names []string) (pairs [][2]string) {
	first := map[string]string{}
	for _, name := range sortedSet(slices.Clone(names)) {
		folded := strings.ToLower(name)
		if twin, found := first[folded]; found {
			pairs = append(pairs, [2]string{twin, name})
		} else {
			first[folded] = name
		}
	}
	return pairs
}
