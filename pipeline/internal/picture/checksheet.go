package picture

import (
	"image"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/picture/paint"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/picture/proof"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// checkSheet shows a sprite in several paints, with its geometry and its other layers.
// A sprite that is only an image is shown as it is.
func checkSheet(c *project.Context, doc *source.Doc) (image.Image, error) {
	s, err := makeSprite(c, doc, 1)
	if err != nil {
		return nil, err
	}
	pictures := map[string]*image.NRGBA{}
	for role, blob := range s.Layers {
		if pictures[role], err = readPixels(c, blob); err != nil {
			return nil, err
		}
	}
	plain := pictures[imageRole]
	cards := []proof.Card{{Picture: plain, Label: imageRole}}
	if len(s.Data.Wheels)+len(s.Data.Slots) > 0 {
		cards = append(cards, proof.Card{Picture: geometry(plain, s.Data), Label: "wheels, ground and slots"})
	}
	for _, group := range s.Data.Paints {
		cards = append(cards, paintCards(plain, pictures[group.Role], group)...)
	}
	for _, role := range []string{shadowRole, lightsRole} {
		if pictures[role] != nil {
			cards = append(cards, proof.Card{Picture: pictures[role], Label: role})
		}
	}
	if len(cards) == 1 {
		return plain, nil
	}
	return proof.Cards(cards), nil
}

// paintCards includes the factory colour's opposite, against which a gap in the mask stands out most.
func paintCards(plain, layer *image.NRGBA, group wire.SpritePaint) []proof.Card {
	in := func(label string, colour pixels.RGB) proof.Card {
		picture := paint.Repaint(plain, layer, func(int) pixels.RGB { return colour })
		return proof.Card{Picture: picture, Label: group.Group + ": " + label, Swatches: []pixels.RGB{colour}}
	}
	factory := rgb(group.Factory)
	opposite := paint.Glow(pixels.White.Sub(factory))
	if factory.Chroma().Length() < 40 {
		opposite = rgb("#ff00c8")
	}
	cards := []proof.Card{in("factory", factory), in("opposite", opposite)}
	cards[0].Swatches = append(cards[0].Swatches, rgb(group.Glow))
	if group.Role == paintRole {
		cards = append(cards, in("white", pixels.White), in("black", rgb("#18181b")), in("yellow", rgb("#facc15")), in("blue", rgb("#1d4ed8")))
	}
	return append(cards, proof.Card{Picture: layer, Label: group.Role + " layer"})
}

func geometry(plain *image.NRGBA, data wire.Sprite) *image.NRGBA {
	picture := pixels.Clone(plain)
	cyan, yellow := rgb("#00ffff"), rgb("#ffff00")
	for k, w := range data.Wheels {
		hub := pixels.Point{X: w.X, Y: w.Y}
		rim := []pixels.Point{hub}
		for degrees := 0.0; degrees <= 360; degrees += 10 {
			sin, cos := exact.SinCosDegrees(degrees)
			rim = append(rim, hub.Add(pixels.Point{X: sin, Y: cos}.Scale(w.Radius)))
		}
		if proof.Line(picture, cyan, rim...); k == 0 {
			proof.Label(picture, image.Pt(int(w.X)-14, int(w.Y)-4), "rear")
		}
	}
	if data.Ground != nil {
		proof.Line(picture, cyan, pixels.PointOf(data.Ground[0]), pixels.PointOf(data.Ground[1]))
	}
	for _, slot := range data.Slots {
		proof.Line(picture, yellow, outline(slot)...)
		if corner := slot.Points[0][0]; slot.Name != "side" {
			proof.Label(picture, image.Pt(int(corner[0])+3, int(corner[1])+12), slot.Name)
		}
	}
	return picture
}

func outline(slot wire.DecalSlot) []pixels.Point {
	ring := slices.Clone(slot.Points[0])
	for _, row := range slot.Points {
		ring = append(ring, row[len(row)-1])
	}
	for _, point := range slices.Backward(slot.Points[len(slot.Points)-1]) {
		ring = append(ring, point)
	}
	for _, row := range slices.Backward(slot.Points) {
		ring = append(ring, row[0])
	}
	points := make([]pixels.Point, len(ring))
	for k, point := range ring {
		points[k] = pixels.PointOf(point)
	}
	return points
}
