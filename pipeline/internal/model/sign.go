package model

import (
	"cmp"
	"errors"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/render/sign"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Lettered is the fields of a part that is a name board or a street number.
type Lettered struct {
	Sign      source.Choice `doc:"A name board's text, or texts that each placement picks from. On a face it hangs above the openings."`
	Number    bool          `doc:"Makes the part a plate that shows the placement's street number."`
	Lettering *Lettering    `doc:"How the sign or the number looks. The part's material is its board's."`
}

// Lettering is how a sign looks.
type Lettering struct {
	Size  *[2]float64   `is:"positive" max:"1000" doc:"The board's width and height. By default it suits the bays that it is attached to."`
	Color *source.Color `doc:"The colour of the letters. By default it is light on a dark board and dark on a light one."`
	Font  *source.Path  `doc:"A TrueType or OpenType file. The built-in font covers Latin, Greek and Cyrillic."`
	Board *bool         `doc:"false sets the letters straight on whatever is behind them."`
}

// boardDepth is how far a board stands out from its wall.
const boardDepth = 0.08

func (m *partBuilder) sign() (group assembly.Group, err error) {
	lettering := cmp.Or(m.Lettering, &Lettering{})
	size, foot := m.board(lettering)
	lettered := prefab.Sign{Name: m.name, Centre: geom.Vec3{Y: foot + float64(size[1]/2)}, Normal: geom.Vec3{Z: 1}, Size: size, Texts: m.Sign}
	behind := m.look
	if *cmp.Or(lettering.Board, new(true)) {
		if behind, err = m.lookOr(m.c, "forest"); err != nil {
			return group, err
		}
		board := m.solid(solid.Shape{Box: &solid.Box{size[0], size[1], boardDepth}}, behind)
		board.Pose, board.Collides = geom.Moved(geom.Vec3{Y: foot, Z: boardDepth / 2}), m.Collider != nil && *m.Collider
		group.Solids, lettered.Centre.Z = []finish.Solid{board}, boardDepth
	}
	lettered.Color = prefab.FromSRGB(*cmp.Or(lettering.Color, inkOn(behind.Material.Color)))
	if lettering.Font != nil {
		if lettered.Font, err = m.c.File(*lettering.Font); err != nil {
			return group, err
		}
	}
	group.Signs = []prefab.Sign{lettered}
	return group, m.checkGlyphs(lettered)
}

// board gives the board's size, and the height of its foot: on a wall, between the openings and the next floor.
func (m *partBuilder) board(lettering *Lettering) (size [2]float64, foot float64) {
	size = [2]float64{3, 0.6}
	mount := m.seat.mount
	onWall := mount != nil && !m.seat.onRoof
	if onWall {
		size = [2]float64{min(float64(0.85*mount.Width), 6), exact.Clamp(mount.Height-mount.Head-0.25, 0.25, 0.7)}
	}
	if m.Number {
		size = [2]float64{0.4, 0.25}
	}
	size = *cmp.Or(lettering.Size, &size)
	if onWall && (m.At == nil || m.At.Grounded) {
		foot = mount.Head + exact.Clamp(float64((mount.Height-mount.Head-size[1])/2), 0, 0.4)
	}
	return size, foot
}

func inkOn(behind prefab.Color) *source.Color {
	if behind[1] > 0.35 {
		return &source.Color{0x2a, 0x2c, 0x33, 0xff}
	}
	return &source.Color{0xf6, 0xee, 0xd8, 0xff}
}

func (m *partBuilder) checkGlyphs(lettered prefab.Sign) error {
	missing, err := sign.NewPrinter(m.c.Read).Missing(lettered)
	if err != nil && !errors.As(err, new(*source.Diagnostic)) {
		return source.Errorf(m.Where.Field("lettering").Field("font"), "%v", err).WithHint("name a .ttf or .otf file")
	}
	if len(missing) > 0 {
		m.warn(source.Errorf(m.Where.Field("sign"), "the font has no glyph for %q (%U), so the sign has a gap", string(missing), missing[0]).
			WithHint("name a font that covers it, as in `lettering: {font: fonts/noto.ttf}`"))
	}
	return err
}
