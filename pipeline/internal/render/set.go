package render

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/render/sign"
)

// Reader fetches the textures and fonts that prefabs name.
type Reader func(store.Blob) ([]byte, error)

// set is a scene made ready to draw. It shares the prefabs' meshes, so its size follows the number
// of instances and not of triangles. Nothing changes it once it is built.
type set struct {
	actors []actor
	bounds geom.Bounds
}

// actor is one instance.
type actor struct {
	*prefab.Instance
	pieces           []piece
	windows          *windowIndex
	bounds           geom.Bounds
	toLocal, normals geom.Transform
	mirrored         bool
}

// piece is a part with its textures decoded.
type piece struct {
	*prefab.Part
	baseMap, normalMap, roughnessMap, emissiveMap, occlusionMap *texture
	// seeThrough is set when alpha decides which samples the piece covers.
	seeThrough bool
}

func newSet(scene *prefab.Scene, far bool, read Reader) (*set, error) {
	printer := sign.NewPrinter(read)
	maps := textures{decoded: map[store.Blob][]mipmap{}, read: func(blob store.Blob) ([]byte, error) {
		if atlas, ok := printer.Atlases()[blob]; ok {
			return atlas, nil
		}
		return read(blob)
	}}
	s, shared := &set{bounds: geom.NoBounds()}, map[*prefab.Prefab]actor{}
	for i := range scene.Instances {
		instance := &scene.Instances[i]
		a, known := shared[instance.Prefab]
		if !known {
			pieces, err := maps.pieces(instance.Prefab.Form(far))
			if err != nil {
				return nil, err
			}
			a = actor{pieces: pieces, windows: newWindowIndex(instance.Prefab.Windows), bounds: boundsOf(pieces)}
			shared[instance.Prefab] = a
		}
		if !far {
			if err := a.letter(instance, printer, maps); err != nil {
				return nil, err
			}
		}
		s.add(a, instance)
	}
	if s.bounds.Empty() {
		s.bounds = geom.Bounds{}
	}
	return s, nil
}

func (a *actor) letter(instance *prefab.Instance, printer *sign.Printer, maps textures) error {
	parts, err := printer.Parts(instance.Prefab.Signs, instance.Dress)
	if err != nil || len(parts) == 0 {
		return err
	}
	letters, err := maps.pieces(parts)
	a.pieces, a.bounds = append(letters, a.pieces...), a.bounds.Union(boundsOf(letters))
	return err
}

func (s *set) add(a actor, instance *prefab.Instance) {
	t := instance.Transform
	if a.bounds.Empty() || t.Determinant() == 0 {
		return
	}
	a.Instance, a.bounds = instance, a.bounds.Transformed(t)
	a.toLocal, a.normals, a.mirrored = t.Inverse(), t.Normals(), t.Determinant() < 0
	s.actors = append(s.actors, a)
	if !a.Backdrop {
		s.bounds = s.bounds.Union(a.bounds)
	}
}

func boundsOf(pieces []piece) geom.Bounds {
	bounds := geom.NoBounds()
	for _, p := range pieces {
		bounds = bounds.Union(geom.BoundsOf(p.Mesh.Positions...))
	}
	return bounds
}

// crowd is the number of instances beyond which their boxes frame a scene as well as their vertices do.
const crowd = 16

// extent holds the scene after each point of it has passed through a linear map.
func (s *set) extent(mapped func(geom.Vec3) geom.Vec3) geom.Bounds {
	box := geom.NoBounds()
	for i := range s.actors {
		a := &s.actors[i]
		if a.Backdrop {
			continue
		}
		if len(s.actors) > crowd {
			for _, corner := range a.bounds.Corners() {
				box = box.With(mapped(corner))
			}
			continue
		}
		for _, p := range a.pieces {
			for _, position := range p.Mesh.Positions {
				box = box.With(mapped(a.Transform.Point(position)))
			}
		}
	}
	if box.Empty() {
		return geom.Bounds{}
	}
	return box
}

// floor is the height of the ground that a lone model stands on.
func (s *set) floor() float64 { return min(0, s.bounds.Min.Y) }

// color is the piece's material colour at this placement.
func (a *actor) color(p *piece) prefab.Color {
	if paint, ok := a.Paint[p.Paint]; ok {
		return paint
	}
	return p.Material.Color
}

// windowKey draws from a window's seed as the cell's data gives it to a game.
func (a *actor) windowKey(seed uint32) exact.Key { return exact.Key(uint32(a.Key.At(int(seed)))) }
