package imagefile

import (
	"image"
	"image/color"

	"github.com/disintegration/imaging"
)

type yuvToRGB = func(y, u, v uint8) (r, g, b uint8)

// straight converts whatever a decoder returns. It never passes through premultiplied colour, which
// would lose the colour of faint pixels.
func straight(decoded image.Image, yuv yuvToRGB) *image.NRGBA {
	switch from := decoded.(type) {
	case *image.NRGBA:
		if from.Rect.Min == (image.Point{}) && from.Stride == 4*from.Rect.Dx() && len(from.Pix) == from.Stride*from.Rect.Dy() {
			return from
		}
	case *image.RGBA:
		if from.Opaque() {
			return straight((*image.NRGBA)(from), yuv)
		}
	case *image.YCbCr:
		return fromYUV(from, yuv)
	case *image.NYCbCrA:
		picture := fromYUV(&from.YCbCr, yuv)
		for y := range picture.Rect.Dy() {
			for x := range picture.Rect.Dx() {
				picture.Pix[y*picture.Stride+4*x+3] = from.A[y*from.AStride+x]
			}
		}
		return picture
	case *image.NRGBA64, *image.RGBA64, *image.Gray16:
		return fromDeep(from)
	}
	return imaging.Clone(decoded)
}

// fromDeep rounds sixteen bits to the nearest of eight.
func fromDeep(from image.Image) *image.NRGBA {
	bounds := from.Bounds()
	picture := image.NewNRGBA(image.Rectangle{Max: bounds.Size()})
	level := func(deep uint16) uint8 { return uint8((uint32(deep) + 128) / 257) }
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			c, _ := color.NRGBA64Model.Convert(from.At(bounds.Min.X+x, bounds.Min.Y+y)).(color.NRGBA64)
			picture.SetNRGBA(x, y, color.NRGBA{R: level(c.R), G: level(c.G), B: level(c.B), A: level(c.A)})
		}
	}
	return picture
}

// fromYUV interpolates halved chroma with weights of 3 to 1, as libjpeg and libwebp do. Go's own
// conversion repeats each sample, which leaves steps along coloured edges.
func fromYUV(from *image.YCbCr, convert yuvToRGB) *image.NRGBA {
	width, height := from.Rect.Dx(), from.Rect.Dy()
	ratio := from.SubsampleRatio
	halfWide := ratio == image.YCbCrSubsampleRatio420 || ratio == image.YCbCrSubsampleRatio422
	halfHigh := ratio == image.YCbCrSubsampleRatio420 || ratio == image.YCbCrSubsampleRatio440
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	nearColumn, farColumn := make([]int, width), make([]int, width)
	for x := range width {
		nearColumn[x], farColumn[x] = from.COffset(x, 0), from.COffset(nextNearest(x, width, halfWide), 0)
	}
	for y := range height {
		nearRow, farRow := from.COffset(0, y), from.COffset(0, nextNearest(y, height, halfHigh))
		for x := range width {
			near, far := nearColumn[x], farColumn[x]
			blend := func(plane []uint8) uint8 {
				return uint8((9*int(plane[nearRow+near]) + 3*int(plane[nearRow+far]) +
					3*int(plane[farRow+near]) + int(plane[farRow+far]) + 8) >> 4)
			}
			pixel := picture.Pix[y*picture.Stride+4*x:]
			pixel[0], pixel[1], pixel[2] = convert(from.Y[y*from.YStride+x], blend(from.Cb), blend(from.Cr))
			pixel[3] = 255
		}
	}
	return picture
}

// nextNearest gives a pixel that lies under the second nearest chroma sample to pixel i.
func nextNearest(i, count int, halved bool) int {
	if !halved {
		return i
	}
	return min(max(i-1+2*(i&1), 0), count-1)
}

func fullRange(y, u, v uint8) (r, g, b uint8) { return color.YCbCrToRGB(y, u, v) }

// studioRange is ITU-R BT.601 with black at 16 and white at 235, in 14-bit fixed point. WebP uses it,
// but x/image/webp hands its planes over as if they were full range.
func studioRange(y, u, v uint8) (r, g, b uint8) {
	luma, blue, red := 19077*(int(y)-16)+1<<13, int(u)-128, int(v)-128
	level := func(fixed int) uint8 { return uint8(min(max(fixed>>14, 0), 255)) }
	return level(luma + 26149*red), level(luma - 6419*blue - 13320*red), level(luma + 33050*blue)
}
