package model

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// partBuilder makes the group of one copy of a part, in its own frame.
type partBuilder struct {
	*drafter
	*Part
	setting
	name string
	node *source.Node
	seat seat
}

// maker is one of the things that a part can be.
type maker struct {
	field string
	make  func() (assembly.Group, error)
}

// makers lists what the part says it is. It must say one thing.
func (m *partBuilder) makers() (written []maker) {
	for _, shape := range m.Written() {
		written = append(written, maker{shape, m.shape})
	}
	add := func(is bool, field string, make func() (assembly.Group, error)) {
		if is {
			written = append(written, maker{field, make})
		}
	}
	add(m.Use.Where != "", "use", m.use)
	add(m.Generator.Where != "", "generator", m.generate)
	add(m.Footprint != nil, "footprint", m.block)
	add(m.Sign != nil, "sign", m.sign)
	add(m.Number, "number", m.sign)
	nothing := func() (assembly.Group, error) { return assembly.Group{}, nil }
	add(m.Picture != nil && len(written) == 0, "picture", nothing)
	add(m.Light != nil && len(written) == 0, "light", nothing)
	return written
}

func (m *partBuilder) make() (group assembly.Group, err error) {
	written := m.makers()
	if err := errors.Join(m.checkOneThing(written), m.checkUpstairs(m.name, nil)); err != nil {
		return group, err
	}
	if m.seat.plan != nil && m.seat.mount != nil {
		m.look = m.seat.mount.Look
	}
	if m.look, err = m.Painted.look(m.c, m.look); err != nil {
		return group, err
	}
	m.detail, m.collider = cmp.Or(m.Detail, m.detail), cmp.Or(m.Collider, m.collider)
	m.bevel = cmp.Or(m.Bevel, m.bevel)
	m.backed = (m.backed || m.seat.mount != nil) && !m.seat.onRoof && m.Turn == 0
	group, err = written[0].make()
	if err == nil && m.Cut.Node != nil {
		err = m.cut(&group)
	}
	if err == nil && m.Picture != nil {
		err = m.addPicture(&group)
	}
	if err == nil && m.Light != nil {
		group.Lights = append(group.Lights, m.light(&group))
	}
	return group, err
}

// drawnByShapes lists what a part can be that comes down to shapes.
var drawnByShapes = append(solid.Names(), "use", "generator")

func (m *partBuilder) checkOneThing(written []maker) error {
	if len(written) == 0 {
		return source.Errorf(m.Where, "the part %q has no shape", m.name).
			WithHint("give it one of %s, use, footprint, generator, sign, number, picture or light", strings.Join(solid.Names(), ", "))
	}
	if len(written) > 1 {
		return source.Errorf(m.Where.Field(written[1].field).Name(), "the part %q is both a %s and a %s", m.name, written[0].field, written[1].field).
			WithHint("make two parts of it")
	}
	for _, field := range []struct {
		name    string
		written bool
		needs   []string
	}{
		{"storeys", m.Storeys != nil, []string{"footprint"}}, {"roof", m.Roof != nil, []string{"footprint"}}, {"bay", m.Bay != nil, []string{"footprint"}},
		{"rooms", m.Rooms != nil, []string{"footprint"}}, {"stairs", m.Stairs != nil, []string{"footprint"}},
		{"lift", m.Lift != nil, []string{"footprint"}}, {"escalator", m.Escalator != nil, []string{"footprint"}},
		{"params", m.Params != nil, []string{"use", "generator", "footprint"}}, {"lettering", m.Lettering != nil, []string{"sign", "number"}},
		{"window", m.Window != "", solid.Names()}, {"bevel", m.Bevel != nil, drawnByShapes}, {"cut", m.Cut.Node != nil, drawnByShapes},
	} {
		if field.written && !slices.Contains(field.needs, written[0].field) {
			return source.Errorf(m.Where.Field(field.name).Name(), "a part with %s has no use for %s", written[0].field, field.name).
				WithHint("it goes with %s", strings.Join(field.needs, " or "))
		}
	}
	return nil
}

// checkUpstairs refuses a balcony, or its like, on a floor that stands on the ground.
func (m *partBuilder) checkUpstairs(name string, stated *bool) error {
	onGround := m.grounded && m.seat.plan != nil && !m.seat.onRoof && m.seat.frame.At.Y+cmp.Or(m.At, &source.Point{}).At[1] < 1
	if !onGround || slices.Contains(m.Allow, "downstairs") || !upstairs(name[strings.LastIndexByte(name, '.')+1:], stated) {
		return nil
	}
	return source.Errorf(m.Where.Field("storey"), "%q is a balcony on the ground floor", m.name).WithHint("attach it to an upper storey, as in `storey: 2..last`, or add `allow: downstairs`")
}

// solid is a shape with all that the part says of it.
func (m *partBuilder) solid(shape solid.Shape, look finish.Look) finish.Solid {
	s := finish.Solid{Label: finish.Label{Name: m.name, Look: look}, Shape: shape, Pose: geom.Identity(), Detail: m.detail, Collides: m.collides()}
	switch {
	case m.bevel != nil:
		s.Bevel.Width = *m.bevel
	case m.detailed && look.Material.Surface == prefab.Paved:
		s.Bevel = solid.Bevel{Lit: true, Backed: m.backed}
	}
	return s
}

func (m *partBuilder) shape() (assembly.Group, error) {
	if err := m.Check(); err != nil {
		return assembly.Group{}, source.Errorf(m.Where.Field(m.Written()[0]), "%v", err).WithHint("check the points: they go in order round the edge, in metres")
	}
	if m.Wheel != nil && m.Material.Where == "" {
		return m.tyre()
	}
	s := m.solid(m.Shape, m.look)
	s.Window = m.Window
	return assembly.Group{Solids: []finish.Solid{s}}, nil
}

// tyre is a wheel with no material of its own: rubber, round a metal hub that shows it turning.
func (m *partBuilder) tyre() (assembly.Group, error) {
	rubber, rubberErr := Painted{}.lookOr(m.c, "rubber")
	metal, metalErr := Painted{Paint: m.Paint}.lookOr(m.c, "aluminium")
	radius := float64(0.55 * m.Wheel.Radius)
	hub := m.solid(solid.Shape{Cylinder: &solid.Cylinder{Radius: radius, Height: m.Wheel.Width, Roundness: solid.Roundness{Sides: 8}}}, metal)
	hub.Pose = m.Wheel.Axle()
	hub.Detail, hub.Collides = finish.Near, false
	return assembly.Group{Solids: []finish.Solid{m.solid(m.Shape, rubber), hub}}, errors.Join(rubberErr, metalErr)
}

func (m *partBuilder) light(group *assembly.Group) wire.Light {
	color := source.Color{0xff, 0xe2, 0xa6}
	if material := m.look.Material; material.Surface == prefab.Emissive {
		for i := range 3 {
			color[i] = uint8(float64(255*exact.SRGB(float64(material.Color[i]))) + 0.5)
		}
	}
	light := wire.Light{Color: cmp.Or(m.Light.Color, &color).Hex(), Range: m.Light.Range}
	if bounds := group.Outside().Bounds(); !bounds.Empty() {
		light.At = bounds.Centre().Rounded()
	}
	return light
}
