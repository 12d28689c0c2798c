package bake

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// cellFolder holds the cells of every level with their textures, so that a GLB names a texture with
// no path, and levels share it too.
const (
	cellFolder  = "cell/"
	textureName = cellFolder + "texture"
)

// Load is what one cell's near mesh costs.
type Load struct {
	Cell                 [2]int
	Triangles, DrawCalls int
	// Heaviest lists the few things that add most triangles, heaviest first.
	Heaviest []Share
}

// Share is the triangles that all the copies of one asset, or one section's pieces, add to a cell.
type Share struct {
	Name             string
	Count, Triangles int
}

// slice is the part of a layout that one cell holds.
type slice struct {
	at         [2]int
	placements []*layout.Placement
	pieces     []cellPiece
	around     *surroundings

	baked bakedCell
}

// Level bakes each cell of a layout in a step of its own. It fills in the level's cells, bounds and
// textures, adds to the layout's stats, and says what each cell costs.
func Level(c *project.Context, l *layout.Layout) ([]Load, error) {
	cut := slicesOf(l)
	if c.Detailed() {
		neighbours, err := newNeighbourhood(c, l)
		if err != nil {
			return nil, err
		}
		for _, s := range cut {
			s.around = neighbours.around(s)
		}
	}
	if err := c.Each(len(cut), func(i int) error { return cut[i].bake(c, l.Batch) }); err != nil {
		return nil, err
	}
	loads, bounds, textures := make([]Load, len(cut)), geom.NoBounds(), map[string]wire.Ref{}
	l.Level.Cells = make([]wire.Cell, len(cut))
	for i, s := range cut {
		cell := s.ship(c, l)
		l.Level.Cells[i] = cell
		bounds = bounds.With(geom.V3(cell.Bounds.Min)).With(geom.V3(cell.Bounds.Max))
		loads[i] = Load{s.at, s.baked.Near.Triangles, s.baked.Near.DrawCalls, s.baked.Heaviest}
		for _, ref := range slices.Concat(s.baked.Near.Textures, s.baked.Far.Textures) {
			textures[ref.Path] = ref
		}
	}
	l.Level.Bounds = prefab.WireBounds(bounds)
	for _, name := range slices.Sorted(maps.Keys(textures)) {
		image, err := output.BlobOf(textures[name])
		if err != nil {
			return nil, err
		}
		l.Level.Textures = append(l.Level.Textures, c.Ship(textureName+path.Ext(name), image))
	}
	addStats(l, cut)
	return loads, nil
}

// slicesOf cuts a layout into cells, in rows from the north-west.
func slicesOf(l *layout.Layout) []*slice {
	byCell := map[[2]int]*slice{}
	sliceAt := func(at [2]int) *slice {
		if byCell[at] == nil {
			byCell[at] = &slice{at: at}
		}
		return byCell[at]
	}
	for i := range l.Placements {
		s := sliceAt(l.Batch.CellAt(l.Placements[i].At.Plan()))
		s.placements = append(s.placements, &l.Placements[i])
	}
	for _, piece := range l.Pieces {
		s := sliceAt(piece.Cell)
		s.pieces = append(s.pieces, cellPiece{piece.Name, piece.Prefab})
	}
	return slices.SortedFunc(maps.Values(byCell), func(a, b *slice) int {
		return cmp.Or(cmp.Compare(a.at[1], b.at[1]), cmp.Compare(a.at[0], b.at[0]))
	})
}

// bake runs the cell's step. Its params hold nothing that depends on the order of the source, or on another cell but for its surroundings.
func (s *slice) bake(c *project.Context, batch layout.Batch) (err error) {
	slices.SortFunc(s.placements, func(a, b *layout.Placement) int { return strings.Compare(a.Name, b.Name) })
	slices.SortFunc(s.pieces, func(a, b cellPiece) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), slices.Compare(a.Prefab.Digest[:], b.Prefab.Digest[:]))
	})
	params := cellParams{
		Profile: c.Settings().Meshes, Far: batch.Far, Occlusion: batch.Occlusion, Instance: batch.Instance != "never",
		Pieces: s.pieces, Around: s.around, Placements: make([]cellPlacement, len(s.placements)),
	}
	numbers := map[cellPrefab]int{}
	for i, p := range s.placements {
		used := cellPrefab{p.Built.Use, p.Built.Variant, p.Built.Blob}
		if _, listed := numbers[used]; !listed {
			numbers[used] = len(params.Prefabs)
			params.Prefabs = append(params.Prefabs, used)
		}
		params.Placements[i] = cellPlacementOf(p, numbers[used])
	}
	signs, err := s.signs(c)
	if err != nil {
		return err
	}
	if params.Signs, err = putParts(c, signs); err != nil {
		return err
	}
	s.baked, err = cellStep.Run(c, params)
	return err
}

// signs is the lettering of the cell's placements, in world metres.
func (s *slice) signs(c *project.Context) (all []prefab.Part, err error) {
	for _, p := range s.placements {
		parts, err := signParts(c, p.Built.Prefab, p.Dress)
		if err != nil {
			return nil, err
		}
		for _, part := range parts {
			part.Placement, part.Mesh = p.Name, part.Mesh.Transformed(p.Transform())
			all = append(all, part)
		}
	}
	return all, nil
}

func (s *slice) ship(c *project.Context, l *layout.Layout) wire.Cell {
	name := fmt.Sprintf("%s%s.%d_%d", cellFolder, l.Level.Name, s.at[0], s.at[1])
	near, far := shipForms(c, name, s.baked.Near.GLB, s.baked.Far.GLB)
	cell := wire.Cell{At: s.at, Mesh: &near, Data: c.Ship(name+".json", s.baked.Data)}
	if l.Batch.Far {
		cell.Far = &far
	}
	if !s.baked.Cover.IsZero() {
		cell.Cover = new(c.Ship(name+".cover.json", s.baked.Cover))
	}
	if s.baked.Bounds != nil {
		cell.Bounds = *s.baked.Bounds
	} else {
		lo, hi := l.Batch.Square(s.at)
		cell.Bounds = prefab.WireBounds(geom.BoundsOf(lo.Up(0), hi.Up(0)))
	}
	return cell
}

func addStats(l *layout.Layout, cut []*slice) {
	var near, far counts
	placements, buildings := 0, 0
	for _, s := range cut {
		near.add(s.baked.Near.counts)
		far.add(s.baked.Far.counts)
		placements, buildings = placements+s.baked.Placements, buildings+s.baked.Buildings
	}
	maps.Copy(l.Stats, statsOf(near, far))
	l.Stats["cells"], l.Stats["instances"] = float64(len(cut)), float64(near.Instances)
	l.Stats["placements"] = float64(placements)
	// A section that maps buildings has counted its own.
	l.Stats["buildings"] += float64(buildings)
}
