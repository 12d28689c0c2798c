package render

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// The sun rises at 6 and sets at 19. docs/rendering.md specifies the light of every hour, which the browser runtime works out too.
const sunrise, dayLength = 6, 13

// lights are the light at some heights of the sun, from -1 at midnight to 1 at noon.
var lights = []struct {
	height float64
	hour
}{
	{-0.25, night},
	{0, hour{
		sun: rgb{X: 0.50, Y: 0.20, Z: 0.10}, skylight: rgb{X: 0.20, Y: 0.21, Z: 0.38}, bounce: rgb{X: 0.20, Y: 0.14, Z: 0.16},
		zenith: rgb{X: 0.05, Y: 0.09, Z: 0.32}, horizon: rgb{X: 0.85, Y: 0.42, Z: 0.26}, cloud: rgb{X: 0.72, Y: 0.34, Z: 0.34},
		backdrop: rgb{X: 0.6, Y: 0.6, Z: 0.6},
	}},
	{0.35, hour{
		sun: rgb{X: 1.35, Y: 0.98, Z: 0.56}, skylight: rgb{X: 0.46, Y: 0.53, Z: 0.72}, bounce: rgb{X: 0.56, Y: 0.45, Z: 0.38},
		zenith: rgb{X: 0.12, Y: 0.31, Z: 0.74}, horizon: rgb{X: 0.90, Y: 0.80, Z: 0.70}, cloud: rgb{X: 1.2, Y: 1.02, Z: 0.84},
		backdrop: day.backdrop,
	}},
	{0.8, day},
}

// A moment is the light at some time.
type moment struct {
	hour
	// toSun points at the sun, or at night the moon.
	toSun geom.Vec3
	// daytime is how much a level's own sky counts, and dark how brightly its lamps shine. Both are from 0 to 1.
	daytime, dark float64
}

func momentAt(clock float64) moment {
	since := math.Mod(math.Mod(clock-sunrise, 24)+24, 24)
	degrees := 180 * since / dayLength
	if since > dayLength {
		degrees = 180 + 180*(since-dayLength)/(24-dayLength)
	}
	height, east := exact.SinCosDegrees(degrees)
	m := moment{hour: night, toSun: geom.Vec3{X: east, Y: max(math.Abs(height), 0.2), Z: 0.6}.Unit()}
	for i := 1; i < len(lights); i++ {
		m.hour = m.towards(lights[i].hour, exact.Smoothstep(lights[i-1].height, lights[i].height, height))
	}
	m.daytime = exact.Smoothstep(0, 0.35, height)
	m.dark = 1 - exact.Smoothstep(-0.1, 0.15, height)
	return m
}

func (h *hour) towards(other hour, share float64) hour {
	return hour{
		sun: h.sun.Lerp(other.sun, share), skylight: h.skylight.Lerp(other.skylight, share), bounce: h.bounce.Lerp(other.bounce, share),
		zenith: h.zenith.Lerp(other.zenith, share), horizon: h.horizon.Lerp(other.horizon, share), cloud: h.cloud.Lerp(other.cloud, share),
		backdrop: h.backdrop.Lerp(other.backdrop, share),
	}
}

// takeSky takes a level's own colours for the sky and the fog. They are daytime colours, so night keeps its own.
func (m *moment) takeSky(e *wire.Environment) {
	zenith, horizon := m.zenith, m.horizon
	if e.Sky != "" {
		zenith = fromHex(e.Sky)
		horizon = zenith.Lerp(grey(min(0.9, 2.5*luminance(zenith))), 0.6)
	}
	if e.Fog != nil && e.Fog.Color != "" {
		horizon = fromHex(e.Fog.Color)
	}
	m.zenith, m.horizon = m.zenith.Lerp(zenith, m.daytime), m.horizon.Lerp(horizon, m.daytime)
}

// moment is the hour that was asked for. Otherwise the sun stands over the viewer's left shoulder, so that every
// view has a lit side and a shaded one.
func (o Options) moment() moment {
	toSun := Angle{o.Camera.Yaw - 62, 42}.direction()
	switch {
	case o.Hour != nil:
		return momentAt(*o.Hour)
	case o.Night:
		return moment{hour: night, toSun: toSun, dark: 1}
	}
	return moment{hour: day, toSun: toSun, daytime: 1}
}
