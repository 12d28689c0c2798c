package content

// Environment is a level's air and sky. Colours are sRGB, as #rrggbb, and empty where the level gives none.
type Environment struct {
	Sky string
	// Fog is nil if the level has none.
	Fog *Fog
	// Bloom is how strongly lamps glow.
	Bloom float64
}

// Fog thickens evenly from Near to Far metres from the camera.
type Fog struct {
	Color     string
	Near, Far float64
}

// Environment is the level's sky, fog and bloom. It is zero if the level sets none.
func (l *Level) Environment() Environment {
	w := orZero(l.wire.Environment)
	environment := Environment{Sky: w.Sky, Bloom: w.Bloom}
	if w.Fog != nil {
		environment.Fog = new(Fog(*w.Fog))
	}
	return environment
}
