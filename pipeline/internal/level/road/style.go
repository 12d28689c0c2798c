package road

import (
	"cmp"
	"errors"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// The kinds of traffic that are built differently.
const (
	cars = "cars"
	foot = "foot"
	rail = "rail"
)

// A style is the cross-section of a road: all that meshing needs to know of it. Offsets are to the right.
type style struct {
	// Kerb and Edge are how far to each side the carriageway and the pavement reach, and Rise is the kerb's height.
	Kerb, Edge, Rise float64
	// Surface, Pavement and Deck name materials.
	Surface, Pavement, Deck string
	Lines                   []line  `json:",omitempty"`
	LineWidth               float64 `json:",omitempty"`
	// Tracks has the offset of each railway track.
	Tracks []float64 `json:",omitempty"`
}

type line struct {
	Offset   float64
	Dashed   bool
	Material string
	// Edge marks the two lines outside the outer lanes.
	Edge bool `json:",omitempty"`
}

// The materials of what stands on and under every class of road.
const (
	kerbStone = "kerb"
	concrete  = "concrete"
	girders   = "concrete-dark"
	masonry   = "sandstone"
	towers    = "red"
	steel     = "steel"
	iron      = "iron"
	sleepers  = "wood-dark"
	paint     = "marking"
	lawn      = "lawn"
	tunnelLit = "lamp"
	redLens   = "maroon"
	amberLens = "brown"
	greenLens = "forest"
)

var structureMaterials = []string{kerbStone, concrete, girders, masonry, towers, steel, iron, sleepers, paint, lawn, tunnelLit, redLens, amberLens, greenLens}

// A catalogue finds classes and their materials, each once.
type catalogue struct {
	c         *project.Context
	classes   map[string]Class
	materials map[string]prefab.Material
}

func newCatalogue(c *project.Context) (*catalogue, error) {
	k := &catalogue{c, map[string]Class{}, map[string]prefab.Material{}}
	var errs []error
	for _, name := range structureMaterials {
		errs = append(errs, k.find(name, kit.Standard))
	}
	return k, errors.Join(errs...)
}

func (k *catalogue) find(material string, where source.Where) (err error) {
	k.materials[material], err = kit.Material(k.c, material, where)
	return err
}

func (k *catalogue) class(name string, where source.Where) (Class, error) {
	class, known := k.classes[name]
	if known {
		return class, nil
	}
	node, err := k.c.KitEntry("roads", name, where)
	if err != nil {
		return class, err
	}
	if class, err = k.decode(node); err == nil {
		k.classes[name] = class
	}
	return class, err
}

// KitSection is the `roads` of a kit.
func KitSection() kit.Section {
	return kit.Section{Name: "roads", Doc: "Road classes, by name.", Entry: Class{}, Check: func(c *project.Context, entry *source.Node) error {
		k := catalogue{c: c, materials: map[string]prefab.Material{}}
		_, err := k.decode(entry)
		return err
	}}
}

func (k *catalogue) decode(node *source.Node) (class Class, err error) {
	if err := source.Decode(node, source.NewScope(0), &class); err != nil {
		return class, err
	}
	lines := class.Where.Field("lines")
	class.Lines.CentreMaterial = cmp.Or(class.Lines.CentreMaterial, class.Lines.Material)
	return class, errors.Join(
		k.find(class.Material, class.Where.Field("material")), k.find(class.PavementMaterial, class.Where.Field("pavement_material")),
		k.find(class.MedianMaterial, class.Where.Field("median_material")),
		k.find(class.Lines.Material, lines.Field("material")), k.find(class.Lines.CentreMaterial, lines.Field("centre_material")))
}

// lay fills in a way's lanes and style from its class. Side is 1 where traffic keeps right, and -1 otherwise.
func (w *way) lay(side float64) {
	with := cmp.Or(w.forward, (w.class.Lanes+1)/2)
	if w.oneWay {
		with = w.class.Lanes
	}
	if with == w.class.Lanes {
		w.class.Median = 0
	}
	if w.ground != "" && w.class.Traffic == cars {
		// Parapets and tunnel walls stand back from the lanes.
		w.class.Shoulder = max(w.class.Shoulder, 0.9-w.class.Pavement)
	}
	class := w.class
	w.half = float64((float64(float64(class.Lanes)*class.LaneWidth) + class.Median) / 2)
	// across is the offset so many lanes in from the kerb of those that run with the way.
	across := func(lanes float64) float64 {
		in := float64(lanes * class.LaneWidth)
		if lanes > float64(with) {
			in += class.Median
		}
		return float64(side * (w.half - in))
	}
	for i := range with {
		w.lanes = append(w.lanes, layout.Lane{Offset: across(float64(i) + 0.5)})
	}
	for i := class.Lanes - 1; !w.oneWay && i >= min(with, class.Lanes-1); i-- {
		w.lanes = append(w.lanes, layout.Lane{Offset: across(float64(i) + 0.5), Against: true})
	}

	s := &style{Kerb: w.half + class.Shoulder, Surface: class.Material, Pavement: class.PavementMaterial, Deck: structures[w.structure()].deck, LineWidth: class.Lines.Width}
	s.Edge = s.Kerb + class.Pavement
	if class.Pavement > 0 {
		s.Rise = class.Kerb
	}
	edge := min(w.half, s.Kerb-class.Lines.Width)
	s.paint(class.Lines.Edge, -edge, class.Lines.Material)
	s.paint(class.Lines.Edge, edge, class.Lines.Material)
	for i := range s.Lines {
		s.Lines[i].Edge = true
	}
	for i := 1; i < class.Lanes; i++ {
		offset := across(float64(i))
		switch {
		case i != with:
			s.paint(class.Lines.Lane, offset, class.Lines.Material)
		case class.Median > 0:
			s.paint(class.Lines.Edge, offset, class.Lines.CentreMaterial)
			s.paint(class.Lines.Edge, offset-float64(side*class.Median), class.Lines.CentreMaterial)
		default:
			s.paint(class.Lines.Centre, offset, class.Lines.CentreMaterial)
		}
	}
	if class.Lanes == 1 && class.Traffic != cars {
		s.paint(class.Lines.Centre, 0, class.Lines.CentreMaterial)
	}
	for _, lane := range w.lanes {
		if class.Traffic == rail && !slices.Contains(s.Tracks, lane.Offset) {
			s.Tracks = append(s.Tracks, lane.Offset)
		}
	}
	w.style = s
}

func (s *style) paint(pattern string, offset float64, material string) {
	switch pattern {
	case "double":
		s.Lines = append(s.Lines, line{Offset: offset - s.LineWidth, Material: material}, line{Offset: offset + s.LineWidth, Material: material})
	case "solid", "dashed":
		s.Lines = append(s.Lines, line{Offset: offset, Dashed: pattern == "dashed", Material: material})
	}
}
