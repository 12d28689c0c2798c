package line

import (
	"cmp"
	"errors"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// The limits of one style.
const (
	maxPieces        = 32
	maxProfilePoints = 64
)

// footing is how far into the ground whatever stands on it goes, so that no gap shows on a slope.
const footing = 0.35

// A style is a Style with its materials found and its height applied: all that meshing needs.
type style struct {
	Sweeps []sweep `json:",omitempty"`
	Posts  []post  `json:",omitempty"`
	// Wall is the cross-section of each bay's collider, and Hard is its material. With none, posts may have their own.
	Wall       *geom.Bounds    `json:",omitempty"`
	Hard       prefab.Material `json:",omitzero"`
	SolidPosts bool            `json:",omitempty"`

	every  float64
	models source.Choice
	// bounds is the cross-section of all of it, in x and y.
	bounds geom.Bounds
}

type look struct {
	Materials []prefab.Material
	Detail    string
}

type sweep struct {
	look
	// Profile holds y in Z. It runs clockwise, looking along the line.
	Profile geom.Ring
	Sag     float64 `json:",omitempty"`
}

type post struct {
	look
	// Box has x across the line and z along it.
	Box   geom.Bounds
	Sides int
	Every float64 `json:",omitempty"`
}

// KitSection is the `lines` of a kit.
func KitSection() kit.Section {
	return kit.Section{Name: "lines", Doc: "Styles for the lines of a level, by name.", Entry: Style{}, Check: func(c *project.Context, entry *source.Node) error {
		var def Style
		if err := source.Decode(entry, source.NewScope(0), &def); err != nil {
			return err
		}
		_, err := def.resolve(c)
		return err
	}}
}

// styleOf lays what a line writes over the kit's style that it uses, if it uses one.
func styleOf(c *project.Context, use model.Word, own Style) (*style, error) {
	if use.Text == "" {
		return own.resolve(c)
	}
	entry, err := c.KitEntry("lines", use.Text, use.Where)
	if err != nil {
		return nil, err
	}
	var base Style
	if err := source.Decode(entry, source.NewScope(0), &base); err != nil {
		return nil, err
	}
	own.Every = cmp.Or(own.Every, base.Every)
	own.Height = cmp.Or(own.Height, base.Height)
	own.Collider = cmp.Or(own.Collider, base.Collider)
	own.Sweeps = overlaid(base.Sweeps, own.Sweeps)
	own.Posts = overlaid(base.Posts, own.Posts)
	if own.Material == nil {
		own.Material = base.Material
	}
	if own.Models == nil {
		own.Models = base.Models
	}
	return own.resolve(c)
}

func overlaid[T any](base, over source.Named[T]) source.Named[T] {
	replaced := func(entry source.Entry[T]) bool { return slices.Contains(over.Names(), entry.Name) }
	return append(slices.DeleteFunc(base, replaced), over...)
}

func (def Style) resolve(c *project.Context) (*style, error) {
	switch pieces := len(def.Sweeps) + len(def.Posts); {
	case pieces+len(def.Models) == 0:
		return nil, source.Errorf(def.Where.Name(), "this line has nothing in it").WithHint("add `use: fence`, or some `sweeps`, `posts` or `models`")
	case pieces > maxPieces:
		return nil, source.Errorf(def.Where.Name(), "this line has more than the limit of %d sweeps and posts", maxPieces).WithHint("put the detail in a model")
	}
	s := &style{every: cmp.Or(def.Every, &source.About{Value: 3}).Value, models: def.Models, bounds: geom.NoBounds()}
	var errs []error
	for _, entry := range def.Sweeps.Sorted() {
		look, lookErr := def.lookOf(c, entry.Value.Piece)
		profile, err := entry.Value.profile()
		errs = append(errs, lookErr, err)
		s.Sweeps = append(s.Sweeps, sweep{look, profile, entry.Value.Sag})
	}
	for _, entry := range def.Posts.Sorted() {
		p := entry.Value
		look, err := def.lookOf(c, p.Piece)
		errs = append(errs, err)
		half := geom.Vec3{X: p.Size[0], Z: cmp.Or(p.Depth, p.Size[0])}.Scale(0.5)
		foot := geom.Vec3{X: p.At[0], Y: p.At[1]}
		s.Posts = append(s.Posts, post{look, geom.BoundsOf(foot.Sub(half), foot.Add(half).Add(geom.Vec3{Y: p.Size[1]})), p.Sides, p.Every})
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	s.fit(def.Height)
	if *cmp.Or(def.Collider, new(true)) {
		s.harden()
	}
	return s, nil
}

func (def Style) lookOf(c *project.Context, p Piece) (look, error) {
	names := p.Material
	if len(names) == 0 {
		names = def.Material
	}
	if len(names) == 0 {
		names = model.Words{{Text: "concrete", Where: kit.Standard}}
	}
	found := look{Detail: p.Detail}
	var errs []error
	for _, name := range names {
		material, err := kit.Material(c, name.Text, name.Where)
		found.Materials = append(found.Materials, material)
		errs = append(errs, err)
	}
	return found, errors.Join(errs...)
}

func (def Sweep) profile() (geom.Ring, error) {
	if (def.Size == nil) == (def.Profile == nil) {
		return nil, source.Errorf(def.Where, "a sweep needs either a `profile` or a `size`").WithHint("`size: [0.3, 1]` is a wall 0.3 m thick and 1 m high")
	}
	if len(def.Profile) > maxProfilePoints {
		return nil, source.Errorf(def.Where.Field("profile"), "the profile has more than the limit of %d points", maxProfilePoints).WithHint("simplify it")
	}
	var ring geom.Ring
	for _, p := range def.Profile {
		ring = append(ring, geom.V2(p))
	}
	if def.Size != nil {
		ring = geom.RectangleAround(geom.Vec2{Z: float64(def.Size[1] / 2)}, geom.V2(*def.Size))
	}
	for i := range ring {
		ring[i] = ring[i].Add(geom.V2(def.At))
	}
	polygon := geom.Polygon{Outline: ring}.Cleaned(1e-4)
	if flaw := polygon.Flaw(); flaw != nil {
		return nil, source.Errorf(def.Where.Field("profile"), "%v", flaw).WithHint("list three or more points in order round the profile")
	}
	return polygon.Outline, nil
}

func (s sweep) bounds() geom.Bounds {
	b := s.Profile.Bounds()
	return geom.Bounds{Min: geom.Vec3{X: b.Min.X, Y: b.Min.Z}, Max: geom.Vec3{X: b.Max.X, Y: b.Max.Z}}
}

func (s *style) measure() {
	s.bounds = geom.BoundsOf(geom.Vec3{})
	for _, each := range s.Sweeps {
		s.bounds = s.bounds.Union(each.bounds())
	}
	for _, each := range s.Posts {
		s.bounds = s.bounds.Union(each.Box)
	}
}

// fit stretches the style to a height, unless that is zero, and sinks whatever stands on the ground.
func (s *style) fit(height float64) {
	s.measure()
	stretch := 1.0
	if height > 0 && s.bounds.Max.Y > 0 {
		stretch = height / s.bounds.Max.Y
	}
	fitted := func(y float64) float64 {
		if y == 0 {
			return -footing
		}
		return float64(y * stretch)
	}
	for _, each := range s.Sweeps {
		for i, p := range each.Profile {
			each.Profile[i].Z = fitted(p.Z)
		}
	}
	for i := range s.Posts {
		box := &s.Posts[i].Box
		box.Min.Y, box.Max.Y = fitted(box.Min.Y), fitted(box.Max.Y)
	}
	s.measure()
}

// harden gives each bay one box round whatever runs all along it. A box that starts under head height reaches the ground.
func (s *style) harden() {
	const headHeight, thinnest = 1.8, 0.1
	wall := geom.NoBounds()
	add := func(b geom.Bounds, of look) {
		if wall.Empty() {
			s.Hard = of.Materials[0]
		}
		wall = wall.Union(b)
	}
	for _, each := range s.Sweeps {
		if each.Sag == 0 {
			add(each.bounds(), each.look)
		}
	}
	for _, each := range s.Posts {
		if each.Every > 0 {
			add(each.Box, each.look)
		}
	}
	s.SolidPosts = wall.Empty() || wall.Min.Y >= headHeight
	if wall.Empty() {
		return
	}
	if !s.SolidPosts {
		wall.Min.Y = min(wall.Min.Y, -footing)
	}
	wall.Max.X = max(wall.Max.X, wall.Min.X+thinnest)
	s.Wall = &wall
}
