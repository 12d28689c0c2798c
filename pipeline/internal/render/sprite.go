package render

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Shot says how a prefab is turned into sprite frames.
type Shot struct {
	View           string  `default:"isometric" enum:"isometric,side,three-quarter,top,front" doc:"Where the camera stands. Side and three-quarter show the model facing right."`
	Directions     int     `default:"1" min:"1" max:"64" doc:"How many frames to draw, turning the model anticlockwise by equal steps."`
	Turn           float64 `doc:"How far the model is turned in the first frame, in degrees."`
	PixelsPerMetre float64 `default:"32" is:"positive" max:"4096" doc:"The scale of the frames."`
	Clip           string  `json:",omitempty" doc:"A clip of the model to show. By default it is at rest."`
	Time           float64 `json:",omitempty" min:"0" doc:"The seconds into that clip of the first frame."`
	Frames         int     `json:",omitempty" min:"1" max:"256" doc:"How many frames of the clip to draw in each direction, evenly spaced so that they loop. The default is 1."`
	Shadow         bool    `default:"true" doc:"Whether to draw the shadow layer, and leave room for it. A level view has none."`
	Lights         bool    `default:"true" doc:"Whether to draw the layer of night lights, if the model has windows or lamps."`
}

// Frame is one direction of a sprite, at one time of its clip. All frames and layers of a sprite have one size,
// and are aligned pixel for pixel.
type Frame struct {
	Turn, Time float64
	// Pivot is where the prefab's origin lies, in pixels from the top left corner.
	Pivot [2]float64
	Image *image.NRGBA
	// Shadow is black, to go under the image. Lights goes over the darkened image at night.
	// Each is nil if the sprite has none.
	Shadow, Lights *image.NRGBA
	// Paint has a layer for each paint group: red is light, green is highlight and alpha is cover.
	Paint map[string]*image.NRGBA
}

// maxSpritePixels bounds all the frames of one layer together.
const maxSpritePixels = 1 << 26

// Sprite draws a prefab in each direction. The model turns, and the camera and the sun stay.
func Sprite(ctx context.Context, p *prefab.Prefab, dress prefab.Dress, shot Shot, read Reader) ([]Frame, error) {
	view := Views[shot.View]
	shot.Shadow = shot.Shadow && view.Pitch > 0
	sun := Angle{view.Yaw - 58, 55}
	l := newLens(view, geom.Vec3{})
	frames, setOf, err := shot.frames(p, dress, read)
	if err != nil {
		return nil, err
	}
	box := geom.NoBounds()
	for i := range frames {
		s, err := setOf(frames[i])
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		box = box.Union(s.extent(l.toView.Point))
		if shot.Shadow {
			box = box.Union(shadowExtent(s, sun.direction(), &l))
		}
	}
	if err := l.fitSprite(box, shot); err != nil {
		return nil, err
	}
	for i := range frames {
		// The sets are made again, since a clip's would not all fit in memory.
		s, err := setOf(frames[i])
		if err != nil {
			return nil, err
		}
		frames[i].blank(p, dress, shot, &l)
		painter := spritePainter{newDaylight(s, sun, &l), &frames[i], &l, s.floor()}
		if err := scan(ctx, s, &l, painter.pixel); err != nil {
			return nil, err
		}
	}
	return frames, nil
}

// frames lists every time of the first direction, then of the next. It also gives the way to stage each.
func (shot Shot) frames(p *prefab.Prefab, dress prefab.Dress, read Reader) (frames []Frame, setOf func(Frame) (*set, error), err error) {
	var clip prefab.Clip
	if shot.Clip != "" {
		i, err := p.FindClip(shot.Clip, shot.Time, "")
		if err != nil {
			return nil, nil, err
		}
		clip = p.Clips[i]
	}
	count, duration := max(shot.Frames, 1), clip.Duration()
	for direction := range shot.Directions {
		for k := range count {
			time := shot.Time + float64(duration*float64(k))/float64(count)
			if time > duration && k > 0 {
				time -= duration
			}
			frames = append(frames, Frame{Turn: shot.Turn + float64(360*direction)/float64(shot.Directions), Time: exact.Round(time, 5)})
		}
	}
	return frames, func(f Frame) (*set, error) {
		instance := prefab.Instance{Prefab: p, Transform: geom.Placed(geom.Vec3{}, f.Turn), Dress: dress}
		if shot.Clip != "" {
			instance.Prefab = p.Posed(clip, f.Time)
		}
		return newSet(&prefab.Scene{Instances: []prefab.Instance{instance}}, false, read)
	}, nil
}

// Check refuses a clip that the prefab lacks, and frames of no clip.
func (shot Shot) Check(p *prefab.Prefab, where source.Where) (err error) {
	if shot.Frames > 0 && shot.Clip == "" {
		return source.Errorf(where.Field("frames"), "frames need a clip").WithHint("name one of the model's clips with `clip`; `directions` turns a model that is still")
	}
	if shot.Clip != "" || shot.Time != 0 {
		_, err = p.FindClip(shot.Clip, shot.Time, where)
	}
	return err
}

// shadowExtent holds the set's shadow on the floor, in view space.
func shadowExtent(s *set, toSun geom.Vec3, l *lens) geom.Bounds {
	return s.extent(func(p geom.Vec3) geom.Vec3 { return l.toView.Point(p.Sub(toSun.Scale((p.Y - s.floor()) / toSun.Y))) })
}

// fitSprite sizes the lens to a box of its view space, with a clear border and the origin on a pixel corner.
func (l *lens) fitSprite(box geom.Bounds, shot Shot) error {
	const border = 2
	lo, hi := box.Min.Scale(shot.PixelsPerMetre), box.Max.Scale(shot.PixelsPerMetre)
	l.scale, l.centreX, l.centreY = shot.PixelsPerMetre, border-math.Floor(lo.X), border-math.Floor(lo.Y)
	width, height := l.centreX+math.Ceil(hi.X)+border, l.centreY+math.Ceil(hi.Y)+border
	if err := checkSize(width, height); err != nil {
		return err
	}
	l.width, l.height = int(width), int(height)
	if count := shot.Directions * max(shot.Frames, 1); l.width*l.height*count > maxSpritePixels {
		return fmt.Errorf("%d frames of %d×%d pixels pass the limit of %d pixels in all", count, l.width, l.height, maxSpritePixels)
	}
	return nil
}

// blank gives the frame its pivot and its empty layers.
func (f *Frame) blank(p *prefab.Prefab, dress prefab.Dress, shot Shot, l *lens) {
	layer := func() *image.NRGBA { return image.NewNRGBA(image.Rect(0, 0, l.width, l.height)) }
	f.Pivot, f.Image, f.Paint = [2]float64{l.centreX, l.centreY}, layer(), map[string]*image.NRGBA{}
	for group := range FactoryColors(p, dress) {
		f.Paint[group] = layer()
	}
	if shot.Shadow {
		f.Shadow = layer()
	}
	if shot.Lights && shines(p) {
		f.Lights = layer()
	}
}

func shines(p *prefab.Prefab) bool {
	for i := range p.Near {
		if m := &p.Near[i].Material; m.Surface == prefab.Emissive || m.PBR != nil && m.PBR.Emissive != [3]float64{} {
			return true
		}
	}
	return len(p.Windows) > 0
}

// FactoryColors gives the sRGB colour in which each paint group is drawn: that of its first part.
func FactoryColors(p *prefab.Prefab, dress prefab.Dress) map[string][4]uint8 {
	colors, a := map[string][4]uint8{}, actor{Instance: &prefab.Instance{Dress: dress}}
	for i := range p.Near {
		if _, known := colors[p.Near[i].Paint]; !known && p.Near[i].Paint != "" {
			levels := encode(rgbOf(a.color(&piece{Part: &p.Near[i]})))
			colors[p.Near[i].Paint] = [4]uint8{toByte(levels.X), toByte(levels.Y), toByte(levels.Z), 255}
		}
	}
	return colors
}

// spritePainter fills the layers of a frame. It lights in white, and on sRGB levels, by the very
// formula that a game repaints with, so that repainting in the factory colour gives back the image.
type spritePainter struct {
	daylight
	*Frame
	lens  *lens
	floor float64
}

func (sp *spritePainter) pixel(x, y int, patches []patch) {
	var color, lights blend
	var groups [samples]string
	var paints [samples]blend
	for _, p := range patches {
		if p.facet == nil {
			continue
		}
		s := p.facet.spot(p.sight, sp.lens)
		light, highlight := sp.light(&s)
		base := encode(s.albedo)
		color.add(base.Scale(light).Add(grey(1).Sub(base).Scale(highlight)).Max(encode(s.emitted)), p.cover)
		if pane, ok := s.pane(); ok {
			s.emitted = pane.light()
		}
		if s.emitted != (rgb{}) {
			lights.add(encode(s.emitted), p.cover)
		}
		if s.piece.Paint != "" {
			i := 0
			for groups[i] != "" && groups[i] != s.piece.Paint {
				i++
			}
			groups[i] = s.piece.Paint
			paints[i].add(rgb{X: light * luminance(encode(s.markings)), Y: highlight}, p.cover)
		}
	}
	color.write(sp.Image, x, y)
	for i := range paints {
		paints[i].write(sp.Paint[groups[i]], x, y)
	}
	if sp.Lights != nil {
		lights.write(sp.Lights, x, y)
	}
	if sp.Shadow != nil {
		_, sun, _ := sp.onFloor(sp.lens.ray(float64(x)+0.5, float64(y)+0.5), sp.floor)
		(&blend{cover: 0.4 * (1 - sun)}).write(sp.Shadow, x, y)
	}
}

// light gives the two factors of the paint formula, as sRGB levels.
func (sp *spritePainter) light(s *spot) (light, highlight float64) {
	sun := sp.sunlight(s)
	ambient := exact.Lerp(0.3, 0.46, (s.normal.Y+1)/2) * sp.skyline.openness(s.at, s.face)
	light = encode(grey((float64(ambient) + float64(0.68*sun)) * s.open)).X
	highlight = float64(0.3 * sun * sp.glint(s, 5))
	if pane, ok := s.pane(); ok {
		highlight += float64(0.22 * max(0, pane.height))
	}
	return light, highlight
}
