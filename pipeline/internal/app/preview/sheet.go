package preview

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/disintegration/imaging"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/render"
)

// tile is one picture of a sheet, with the two lines under it.
type tile struct {
	picture        image.Image
	title, caption string
}

// Lengths are in pixels.
const (
	gutter      = 6
	labelHeight = 42
	labelIndent = 8
	maxPixels   = render.MaxSide * render.MaxSide
)

var (
	paper      = color.NRGBA{R: 38, G: 41, B: 48, A: 255}
	mount      = color.NRGBA{R: 128, G: 131, B: 138, A: 255}
	titleInk   = color.NRGBA{R: 240, G: 240, B: 236, A: 255}
	captionInk = color.NRGBA{R: 156, G: 162, B: 174, A: 255}
)

func contactSheet(c *project.Context, subjects []subject, r Request) (image.Image, error) {
	r.Size = cmp.Or(r.Size, tileSize)
	columns := min(len(subjects), cmp.Or(r.Columns, int(math.Ceil(math.Sqrt(1.2*float64(len(subjects)))))))
	step := r.Size.Add(image.Pt(gutter, labelHeight+gutter))
	size := image.Pt(columns*step.X+gutter, (len(subjects)+columns-1)/columns*step.Y+gutter)
	if size.X*size.Y > maxPixels {
		return nil, fmt.Errorf("a sheet of %d tiles would be %d×%d pixels, and the limit is %d in all; ask for fewer assets or a smaller size", len(subjects), size.X, size.Y, maxPixels)
	}
	typeface, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		return nil, err
	}
	sheet := imaging.New(size.X, size.Y, paper)
	return sheet, c.Each(len(subjects), func(i int) error {
		t, err := subjects[i].draw(c, r, r.Size)
		if err != nil {
			return err
		}
		corner := image.Pt(i%columns*step.X+gutter, i/columns*step.Y+gutter)
		frame := image.Rectangle{corner, corner.Add(r.Size)}
		draw.Draw(sheet, frame, t.picture, t.picture.Bounds().Min, draw.Src)
		// Clipping to the label keeps a long name out of the next tile.
		label := sheet.SubImage(image.Rect(frame.Min.X, frame.Max.Y, frame.Max.X, frame.Max.Y+labelHeight)).(*image.NRGBA)
		return cmp.Or(write(label, typeface, t.title, 15, 19, titleInk), write(label, typeface, t.caption, 12, 35, captionInk))
	})
}

// write sets a line of text at a size, with its baseline some way down the label.
func write(label *image.NRGBA, typeface *opentype.Font, text string, size float64, baseline int, ink color.Color) error {
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		return err
	}
	pen := font.Drawer{Dst: label, Src: image.NewUniform(ink), Face: face, Dot: fixed.P(label.Rect.Min.X+labelIndent, label.Rect.Min.Y+baseline)}
	pen.DrawString(text)
	return nil
}

// mounted centres a picture on a grey card, shrinking it if it does not fit.
func mounted(picture image.Image, size image.Point) image.Image {
	return imaging.OverlayCenter(imaging.New(size.X, size.Y, mount), imaging.Fit(picture, size.X, size.Y, imaging.CatmullRom), 1)
}
