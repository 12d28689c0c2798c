package picture

import (
	"maps"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	// kneeHeight parts what lies flat on a piece of road from what stands on it, and may hide a building.
	kneeHeight = 0.5
	// pierDepth is how much of a bridge shows below its road. A town in 2D is level, and its water has no depth.
	pierDepth = 2.5
)

var quarterTurns = []float64{0, 90, 180, 270}

// findRoads gives the pieces of the roadset, whose tile is then the document's.
func (set *isometricSet) findRoads(c *project.Context) (map[string]*prefab.Prefab, error) {
	if set.Roads == "" {
		return nil, nil
	}
	metres, pieces, err := project.Given[Scenery](c).RoadPieces(c, set.Roads, set.Where.Field("roads"))
	if err != nil {
		return nil, err
	}
	if set.Metres != 0 && set.Metres != metres {
		return nil, source.Errorf(set.Where.Field("metres"), "the roadset %q has tiles of %g m, not %g", set.Roads, metres, set.Metres).
			WithHint("remove `metres`, and set the roadset's `tile`")
	}
	set.Metres = metres
	return pieces, nil
}

func (set *isometricSet) addRoads(c *project.Context, pieces map[string]*prefab.Prefab) (err error) {
	set.index.Roads = map[string]wire.IsometricPiece{}
	for _, name := range slices.Sorted(maps.Keys(pieces)) {
		flat, standing := set.split(pieces[name])
		piece := wire.IsometricPiece{Lights: outdoorLights(pieces[name])}
		if piece.Frames, err = set.addPiece(c, "road/"+name, flat, false); err != nil {
			return err
		}
		if len(standing.Near) > 0 {
			if piece.Standing, err = set.addPiece(c, "road/"+name+".standing", standing, true); err != nil {
				return err
			}
		}
		set.index.Roads[name] = piece
	}
	return nil
}

func (set *isometricSet) addPiece(c *project.Context, name string, piece *prefab.Prefab, shadow bool) ([]wire.IsometricFrame, error) {
	blob, err := piece.Store(c.Put)
	if err != nil {
		return nil, err
	}
	subject := subject{name: name, where: set.Where.Field("roads"), Built: &prefab.Built{Blob: blob, Prefab: piece}, shadow: shadow}
	return set.addTurns(subject, [2]float64{set.Metres, set.Metres}, quarterTurns), nil
}

// split parts a piece's triangles by their height. Both halves bleed over the tile's sides.
func (set *isometricSet) split(piece *prefab.Prefab) (flat, standing *prefab.Prefab) {
	flat, standing = &prefab.Prefab{SameFar: true, Cut: piece.Cut}, &prefab.Prefab{SameFar: true, Cut: piece.Cut}
	for _, part := range fitted(slices.Clone(piece.Near), set.Metres) {
		var low, high []uint32
		for i := range part.Mesh.Triangles() {
			a, b, c := part.Mesh.Triangle(i)
			switch top, corners := max(a.Y, b.Y, c.Y), part.Mesh.Indices[3*i:3*i+3]; {
			case top > kneeHeight:
				high = append(high, corners...)
			case top > -pierDepth:
				low = append(low, corners...)
			}
		}
		flat.Near = set.appendBled(flat.Near, part, low)
		standing.Near = set.appendBled(standing.Near, part, high)
	}
	return flat, standing
}

// appendBled adds some corners of a part, with those on the tile's sides moved outwards.
func (set *isometricSet) appendBled(parts []prefab.Part, part prefab.Part, corners []uint32) []prefab.Part {
	if len(corners) == 0 {
		return parts
	}
	bled := func(x float64) float64 {
		if math.Abs(math.Abs(x)-float64(set.Metres/2)) > 0.01 {
			return x
		}
		return math.Copysign(set.Metres*(0.5+bleedShare(set.Size)), x)
	}
	part.Paint = ""
	part.Mesh = part.Mesh.Loose(corners)
	for i := range part.Mesh.Positions {
		p := &part.Mesh.Positions[i]
		p.X, p.Y, p.Z = bled(p.X), max(p.Y, -pierDepth), bled(p.Z)
	}
	return append(parts, part)
}
