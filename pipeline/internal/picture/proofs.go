package picture

import (
	"fmt"
	"image"

	"github.com/disintegration/imaging"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/picture/proof"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// contactSheet shows a sheet's items in order, each with its name and its regions' colours.
func contactSheet(c *project.Context, doc *source.Doc) (image.Image, error) {
	items, err := itemsOf(c, doc)
	if err != nil {
		return nil, err
	}
	cards := make([]proof.Card, len(items))
	for k, it := range items {
		if cards[k].Picture, err = readPixels(c, it.Pixels); err != nil {
			return nil, err
		}
		cards[k].Label = it.Name
		for _, region := range it.Regions {
			cards[k].Swatches = append(cards[k].Swatches, rgb(region.Color))
		}
	}
	return proof.Cards(cards), nil
}

// atlasPages shows every page of every layer.
func atlasPages(c *project.Context, doc *source.Doc) (image.Image, error) {
	_, a, err := packAtlas(c, doc)
	if err != nil {
		return nil, err
	}
	return a.proof(c)
}

func (a *atlas) proof(c *project.Context) (image.Image, error) {
	var cards []proof.Card
	for k, page := range a.Pages {
		for _, role := range page.Layers.roles() {
			picture, err := readPixels(c, page.Layers[role])
			if err != nil {
				return nil, err
			}
			cards = append(cards, proof.Card{Picture: picture, Label: fmt.Sprintf("%s %d: %d x %d", role, k, page.Size.X, page.Size.Y)})
		}
	}
	return proof.Cards(cards), nil
}

// backdropStack draws the layers as a game would, wide enough to show the seam of the widest.
func backdropStack(c *project.Context, doc *source.Doc) (image.Image, error) {
	_, b, err := makeBackdrop(c, doc)
	if err != nil {
		return nil, err
	}
	width := 0
	for _, layer := range b.Data.Layers {
		width = min(max(width, layer.Width*5/4), maxTextureSide)
	}
	sky := rgb("#7fa6cc")
	if b.Data.Sky != "" {
		sky = rgb(b.Data.Sky)
	}
	screen := pixels.Filled(width, min(b.Data.Height, 2*maxTextureSide), sky)
	var reflections []func()
	for k, layer := range b.Data.Layers {
		stored, err := readPixels(c, b.Layers[k].Pixels)
		if err != nil {
			return nil, err
		}
		picture := onScreen(stored, layer, screen.Rect.Size())
		drawAcross(screen, picture, layer, layer.Top)
		if layer.Reflection > 0 {
			reflections = append(reflections, func() { drawAcross(screen, reflected(picture, layer.Reflection), layer, layer.Top+layer.Height) })
		}
	}
	for _, draw := range reflections {
		draw()
	}
	return screen, nil
}

// onScreen stretches as much of a layer as the screen can show.
func onScreen(stored *image.NRGBA, layer wire.BackdropLayer, screen image.Point) *image.NRGBA {
	width := min(layer.Width, screen.X)
	shown := image.Rect(0, 0, pixels.Scaled(stored.Rect.Dx(), float64(width)/float64(layer.Width)), stored.Rect.Dy())
	return pixels.Resize(pixels.Crop(stored, shown), width, layer.Height)
}

func drawAcross(screen, picture *image.NRGBA, layer wire.BackdropLayer, top int) {
	for x := 0; x < screen.Rect.Dx() && (x == 0 || layer.Tiles); x += layer.Width {
		pixels.Draw(screen, picture, image.Pt(x, top))
	}
}

// reflected is upside down, and fades from its opacity at the top to nothing at the bottom.
func reflected(picture *image.NRGBA, opacity float64) *image.NRGBA {
	out := imaging.FlipV(picture)
	grid := pixels.GridOf(out)
	for i := range pixels.Count(out) {
		fade := opacity * (1 - grid.Centre(i).Y/float64(grid.Height))
		pixels.Set(out, i, pixels.Color(out, i), pixels.Level(fade*float64(pixels.Alpha(out, i))))
	}
	return out
}
