// Package review compares two builds from their outputs alone, for someone who must approve a change.
package review

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/release"
)

// Change is what happened to an asset or a cell.
type Change string

// The changes.
const (
	Added   Change = "added"
	Removed Change = "removed"
	Changed Change = "changed"
)

func changeOf(was, is bool) Change {
	switch {
	case !was:
		return Added
	case !is:
		return Removed
	}
	return Changed
}

// Pair is a count before and after.
type Pair struct {
	Old int64 `json:"old"`
	New int64 `json:"new"`
}

// Download is what a player who has the old build lacks of the new one, before any compression.
type Download struct {
	Files int   `json:"files"`
	Bytes int64 `json:"bytes"`
}

// Measures are those of one asset, or of a whole build.
type Measures struct {
	Triangles Pair     `json:"triangles"`
	Bytes     Pair     `json:"bytes"`
	Download  Download `json:"download"`
}

// Review is the difference between two builds.
type Review struct {
	// Assets are those that differ, by ID.
	Assets    []Asset `json:"assets"`
	Unchanged int     `json:"unchanged"`
	Measures
	old, now *release.Release
}

// Asset is an asset that differs.
type Asset struct {
	ID     string `json:"id"`
	Change Change `json:"change"`
	Measures
	// Cells are those that differ, of a level.
	Cells []Cell `json:"cells,omitempty"`
	// Values are the first of those that differ in its data, and MoreValues counts the rest.
	Values     []Value `json:"values,omitempty"`
	MoreValues int     `json:"more_values,omitempty"`
	old, now   side
}

// Cell is a cell that differs.
type Cell struct {
	At     [2]int `json:"at"`
	Change Change `json:"change"`
}

// side is an asset as one build has it.
type side struct {
	files []wire.Ref
	cells map[[2]int]wire.Cell
	// views are the files that can be shown, each under a label that names the same thing in both builds.
	views map[string]wire.Ref
}

// Compare finds what changed from one build to another.
func Compare(old, now *release.Release) (*Review, error) {
	r := &Review{Assets: []Asset{}, old: old, now: now}
	oldFiles, err := old.Files()
	if err != nil {
		return nil, fmt.Errorf("the old output: %w", err)
	}
	newFiles, err := now.Files()
	if err != nil {
		return nil, fmt.Errorf("the new output: %w", err)
	}
	had := map[wire.Ref]bool{}
	for _, ref := range oldFiles {
		had[ref] = true
	}
	r.Measures = measure(oldFiles, newFiles, had)
	for _, id := range keysOf(old.Assets, now.Assets, slices.Sort) {
		before, was := old.Assets[id]
		after, is := now.Assets[id]
		triangles := Pair{int64(before.Stats["triangles"]), int64(after.Stats["triangles"])}
		r.Triangles = Pair{r.Triangles.Old + triangles.Old, r.Triangles.New + triangles.New}
		if was && is && maps.Equal(before.Files, after.Files) {
			r.Unchanged++
			continue
		}
		a := Asset{ID: id, Change: changeOf(was, is)}
		if a.old, err = readSide(old, id); err == nil {
			a.now, err = readSide(now, id)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", id, err)
		}
		a.Measures, a.Cells = measure(a.old.files, a.now.files, had), changedCells(a.old.cells, a.now.cells)
		a.Triangles = triangles
		if err := r.compareValues(&a); err != nil {
			return nil, fmt.Errorf("%s: %w", id, err)
		}
		r.Assets = append(r.Assets, a)
	}
	return r, nil
}

func (r *Review) compareValues(a *Asset) error {
	// An index only repeats what its assets say.
	if a.Change != Changed || path.Dir(a.ID) == "index" {
		return nil
	}
	old, oldErr := readData(r.old, a.ID, a.old, a.Cells)
	now, nowErr := readData(r.now, a.ID, a.now, a.Cells)
	a.Values, a.MoreValues = changedValues(old, now)
	return errors.Join(oldErr, nowErr)
}

func keysOf[K comparable, V any](a, b map[K]V, sort func([]K)) []K {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	sort(keys)
	return slices.Compact(keys)
}

func measure(old, now []wire.Ref, had map[wire.Ref]bool) (m Measures) {
	for _, ref := range old {
		m.Bytes.Old += ref.Bytes
	}
	for _, ref := range now {
		if m.Bytes.New += ref.Bytes; !had[ref] {
			m.Download = Download{m.Download.Files + 1, m.Download.Bytes + ref.Bytes}
		}
	}
	return m
}

func changedCells(old, now map[[2]int]wire.Cell) (cells []Cell) {
	same := func(a, b *wire.Ref) bool { return a == b || a != nil && b != nil && *a == *b }
	byPlace := func(places [][2]int) {
		slices.SortFunc(places, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	}
	for _, at := range keysOf(old, now, byPlace) {
		before, was := old[at]
		after, is := now[at]
		if before.Data != after.Data || !same(before.Mesh, after.Mesh) || !same(before.Far, after.Far) {
			cells = append(cells, Cell{at, changeOf(was, is)})
		}
	}
	return cells
}

func readSide(build *release.Release, id string) (s side, err error) {
	if s.files, err = build.FilesOf(id); err != nil {
		return s, err
	}
	s.cells, s.views = map[[2]int]wire.Cell{}, map[string]wire.Ref{}
	// A level's file and a building's have no field in common that is read here.
	var listing struct {
		Cells    []wire.Cell
		Variants []wire.Variant
	}
	for role, ref := range build.Assets[id].Files {
		if role == path.Dir(id) && (role == "level" || role == "building") {
			text, err := build.Read(ref)
			if err == nil {
				err = json.Unmarshal(text, &listing)
			}
			if err != nil {
				return s, fmt.Errorf("%s: %w", ref.Path, err)
			}
		} else if mediumOf(ref) != "" {
			s.views[role] = ref
		}
	}
	for _, cell := range listing.Cells {
		if s.cells[cell.At] = cell; cell.Mesh != nil {
			s.views[fmt.Sprintf("cell %d, %d", cell.At[0], cell.At[1])] = *cell.Mesh
		}
	}
	for _, variant := range listing.Variants {
		s.views["variant "+variant.Name] = variant.Mesh
	}
	return s, nil
}
