package render

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// hour is the light of one time of day. All of it is linear.
type hour struct {
	// sun is the direct light; skylight and bounce are what reaches a surface from above and below.
	sun, skylight, bounce  rgb
	zenith, horizon, cloud rgb
	// backdrop is the studio floor behind a lone model.
	backdrop rgb
}

var day = hour{
	sun: rgb{X: 0.98, Y: 0.86, Z: 0.66}, skylight: rgb{X: 0.44, Y: 0.52, Z: 0.68}, bounce: rgb{X: 0.40, Y: 0.36, Z: 0.33},
	zenith: rgb{X: 0.13, Y: 0.34, Z: 0.80}, horizon: rgb{X: 0.68, Y: 0.80, Z: 0.92}, cloud: grey(1),
	backdrop: rgb{X: 0.76, Y: 0.76, Z: 0.73},
}

var night = hour{
	sun: rgb{X: 0.06, Y: 0.085, Z: 0.15}, skylight: rgb{X: 0.04, Y: 0.058, Z: 0.13}, bounce: rgb{X: 0.035, Y: 0.033, Z: 0.055},
	zenith: rgb{X: 0.003, Y: 0.007, Z: 0.03}, horizon: rgb{X: 0.03, Y: 0.042, Z: 0.10}, cloud: rgb{X: 0.035, Y: 0.042, Z: 0.08},
	backdrop: rgb{X: 0.26, Y: 0.26, Z: 0.28},
}

// ambient is the light on a surface from everything but the sun.
func (h *hour) ambient(normal geom.Vec3) rgb { return h.bounce.Lerp(h.skylight, (normal.Y+1)/2) }

// clearSky is the sky's colour in a direction of unit length, without its clouds.
func (h *hour) clearSky(towards geom.Vec3) rgb {
	low := 1 - exact.Clamp(towards.Y, 0, 1)
	return h.zenith.Lerp(h.horizon, low*low*low*low)
}

// sky adds a layer of fair-weather cloud, which thins out towards the horizon.
func (h *hour) sky(towards geom.Vec3) rgb {
	if towards.Y <= 0 {
		return h.horizon
	}
	at, density, weight := towards.Plan().Scale(1.6/(towards.Y+0.15)), 0.0, 0.5
	for range 4 {
		density += float64(weight * noise(at))
		at, weight = at.Scale(2.1).Left(), weight/2
	}
	return h.clearSky(towards).Lerp(h.cloud, 0.85*exact.Smoothstep(0.51, 0.65, density)*exact.Smoothstep(0, 0.12, towards.Y))
}

// noise wanders smoothly between 0 and 1, about once in each unit.
func noise(at geom.Vec2) float64 {
	x, z := math.Floor(at.X), math.Floor(at.Z)
	across := exact.Smoothstep(0, 1, at.X-x)
	row := func(z float64) float64 {
		key := exact.Key(0).At(int(z))
		return exact.Lerp(key.At(int(x)).Unit(), key.At(int(x)+1).Unit(), across)
	}
	return exact.Lerp(row(z), row(z+1), exact.Smoothstep(0, 1, at.Z-z))
}
