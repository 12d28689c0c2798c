package render

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// daylight is the sun and the open sky over a set.
type daylight struct {
	toSun   geom.Vec3
	shadows shadows
	skyline *skyline
}

func newDaylight(s *set, sun Angle, l *lens) daylight {
	return daylight{sun.direction(), castShadows(s, sun, l), newSkyline(s)}
}

// sunlight is the share of the sun that a spot catches, by its slope and by what stands in the way.
func (d *daylight) sunlight(s *spot) float64 {
	facing := s.normal.Dot(d.toSun)
	if facing <= 0 {
		return 0
	}
	return float64(facing * d.shadows.sunlight(s.at, s.face, s.depth))
}

// glint is how nearly a spot mirrors the sun. Each halving makes the glint smaller.
func (d *daylight) glint(s *spot, halvings int) float64 {
	glint := max(0, s.normal.Dot(d.toSun.Add(s.toEye).Unit()))
	for range halvings {
		glint *= glint
	}
	return float64(glint)
}

// onFloor is where a line of sight meets the floor, with the shares of sun and of sky that reach there.
func (d *daylight) onFloor(sight ray, floor float64) (at geom.Vec3, sun, sky float64) {
	if sight.along.Y > -1e-6 {
		return sight.at(1e6), 1, 1
	}
	depth := (floor - sight.from.Y) / sight.along.Y
	at = sight.at(depth)
	return at, d.shadows.sunlight(at, up, depth), d.skyline.openness(at, up)
}

var up = geom.Vec3{Y: 1}

// shader colours the patches of a picture, in linear light.
type shader struct {
	daylight
	hour
	lens *lens
	// dark is how brightly lamps and windows shine, from 0 to 1.
	dark  float64
	lamps lamps
	// clock is the hour that windows keep to. Without it, half of them are lit at night.
	clock *float64
	// outdoors puts the sky behind the scene. Otherwise it stands on a studio floor of this height.
	outdoors bool
	floor    float64
	fog      haze
}

// haze fades things to a colour, from none at near to strength at far.
type haze struct {
	color               rgb
	near, far, strength float64
}

// shade gives the colour of a patch, and the part of it that the surface gives off itself.
func (sh *shader) shade(p *patch) (color, emitted rgb) {
	if p.facet == nil {
		return sh.background(p.sight), rgb{}
	}
	s := p.facet.spot(p.sight, sh.lens)
	sun, sky := sh.sunlight(&s), sh.skyline.openness(s.at, s.face)
	light := sh.ambient(s.normal).Scale(sky).Add(sh.sun.Scale(sun)).Add(sh.lamps.light(s.at, s.normal, sh.dark, sky))
	color = s.albedo.Times(light).Scale(s.open)
	switch material := &s.piece.Material; {
	case material.Surface == prefab.Glass:
		color = sh.glass(&s, color, sun)
	case material.Surface == prefab.Water:
		color = sh.water(&s, color, sun)
	case material.PBR != nil && !material.Coat.Optional:
		color = sh.polished(&s, color, sun)
	}
	color = color.Add(s.emitted)
	if sh.fog.strength > 0 {
		color = color.Lerp(sh.fog.color, sh.fog.strength*exact.Clamp((s.depth-sh.fog.near)/(sh.fog.far-sh.fog.near), 0, 1))
	}
	return color, s.emitted
}

// reflection is the sky as a spot mirrors it, and how strongly, by Schlick's approximation.
func (sh *shader) reflection(s *spot, headOn float64) (sky rgb, strength float64) {
	facing := exact.Clamp(s.normal.Dot(s.toEye), 0, 1)
	mirrored := s.normal.Scale(2 * facing).Sub(s.toEye)
	// Seen from above, upright glass would mirror the ground. The sky is prettier.
	mirrored.Y = max(mirrored.Y, -mirrored.Y)
	aslant := (1 - facing) * (1 - facing)
	return sh.clearSky(mirrored), exact.Lerp(headOn, 0.8, aslant*aslant*(1-facing))
}

// polished adds what a smooth surface mirrors. A metal tints that with its own colour.
func (sh *shader) polished(s *spot, color rgb, sun float64) rgb {
	smooth := 1 - s.roughness
	sky, strength := sh.reflection(s, exact.Lerp(0.04, 0.7, s.metallic))
	tint := grey(1).Lerp(s.albedo, s.metallic)
	return color.Lerp(sky.Times(tint), strength*smooth*smooth).Add(sh.sun.Times(tint).Scale(sun * 0.5 * smooth * sh.glint(s, 5)))
}

// glass also lights the spot's room at night. No two windows mirror quite the same amount of sky.
func (sh *shader) glass(s *spot, color rgb, sun float64) rgb {
	headOn := 0.16
	if pane, ok := s.pane(); ok {
		headOn = pane.key.At(3).Range(0.6, 1.3) * exact.Lerp(0.04, 0.3, pane.height)
		s.emitted = pane.light().Scale(sh.dark)
		if sh.clock != nil {
			s.emitted = pane.lightAt(*sh.clock)
		}
		// A lit room hides most of what its window would mirror.
		if sh.clock != nil && s.emitted != (rgb{}) {
			return color.Scale(0.2)
		}
	}
	return color.Lerp(sh.reflection(s, headOn)).Add(sh.sun.Scale(sun * sh.glint(s, 7)))
}

// water ripples until the ripples are too small to see.
func (sh *shader) water(s *spot, color rgb, sun float64) rgb {
	const wavelength = 2.5
	at := geom.Vec2{X: s.at.X / wavelength / 2, Z: s.at.Z / wavelength}
	ripple := geom.Vec2{X: noise(at) - 0.5, Z: noise(at.Scale(-1.7)) - 0.5}
	s.normal = s.normal.Add(ripple.Scale(0.16 / (1 + 2*sh.lens.pixelSize(s.depth))).Up(0)).Unit()
	return color.Lerp(sh.reflection(s, 0.14)).Add(sh.sun.Scale(sun * sh.glint(s, 8)))
}

func (sh *shader) background(sight ray) rgb {
	if sh.outdoors {
		return sh.sky(sight.along.Unit())
	}
	at, sun, sky := sh.onFloor(sight, sh.floor)
	light := sh.skylight.Scale(sky).Add(sh.sun.Scale(sh.toSun.Y * exact.Lerp(0.2, 1, sun))).Add(sh.lamps.light(at, up, sh.dark, 1))
	return sh.backdrop.Times(light)
}

// shoulder eases bright light towards white, where clipping would flatten it.
func shoulder(c rgb) rgb {
	const knee = 0.75
	ease := func(light float64) float64 {
		if light <= knee {
			return light
		}
		return 1 - (1-knee)*(1-knee)/(light+1-2*knee)
	}
	return rgb{X: ease(c.X), Y: ease(c.Y), Z: ease(c.Z)}
}
