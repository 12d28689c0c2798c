package model

import (
	"cmp"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Picture is a poster, a logo, a decal or a livery.
type Picture struct {
	Where source.Where
	File  source.Path `is:"required,short" doc:"The picture. Its clear pixels show what lies behind."`
	Side  string      `default:"front" enum:"front,back,left,right,sides,top" doc:"The side of the part that shows it. sides is both left and right, and each reads the right way round."`
	Size  *[2]float64 `is:"positive" max:"1000" doc:"Its width and height. By default it is as large as fits the side, or 1 m wide when it stands alone."`
	At    [2]float64  `min:"-1000" max:"1000" doc:"How far it lies to the right of the middle of the side, and how far above."`
}

// pictureSides gives the frame of each side, as someone who faces it sees it: X to the right, Y up, and Z towards them.
var pictureSides = map[string][]geom.Transform{
	"front": {geom.Identity()},
	"back":  {geom.Placed(geom.Vec3{}, 180)},
	"left":  {geom.Placed(geom.Vec3{}, -90)},
	"right": {geom.Placed(geom.Vec3{}, 90)},
	"sides": {geom.Placed(geom.Vec3{}, -90), geom.Placed(geom.Vec3{}, 90)},
	"top":   {{X: geom.Vec3{X: 1}, Y: geom.Vec3{Z: -1}, Z: geom.Vec3{Y: 1}}},
}

// wallDepth is how far into a building's side a picture reaches, in metres: past its eaves, and not into its rooms.
const wallDepth = 1.5

// addPicture casts the part's picture on the group. With nothing to cast it on, the picture stands alone as a sheet.
func (m *partBuilder) addPicture(group *assembly.Group) error {
	p := m.Picture
	if m.inTile {
		return source.Errorf(p.Where, "a tile cannot hold a picture").WithHint("attach the part to the building's bays, with `each: true`")
	}
	loaded, err := kit.LoadPicture(m.c, p.File)
	if err != nil {
		return err
	}
	outside := group.Outside()
	for _, side := range pictureSides[p.Side] {
		cast := assembly.Picture{Where: p.Where, Name: m.name, Image: loaded.Image, Cutout: loaded.Clear, Alone: len(outside) == 0}
		size, depth := *cmp.Or(p.Size, &[2]float64{1, loaded.Tallness}), 1.0
		middle := geom.Vec3{}
		if !cast.Alone {
			box := outside.Transformed(side.Inverse()).Bounds()
			width := min(box.Size().X, box.Size().Y/loaded.Tallness)
			size = *cmp.Or(p.Size, &[2]float64{width, float64(width * loaded.Tallness)})
			middle, depth = geom.Vec3{X: box.Centre().X, Y: box.Centre().Y, Z: box.Max.Z}, max(box.Size().Z, geom.GridStep)
		} else if p.Side != "top" {
			middle.Y = float64(size[1] / 2)
		}
		if len(group.Plans) > 0 && p.Side != "top" {
			depth = min(depth, wallDepth)
		}
		corner := middle.Add(geom.Vec3{X: p.At[0] - float64(size[0]/2), Y: p.At[1] - float64(size[1]/2)})
		cast.Pose = geom.Scaled(geom.Vec3{X: size[0], Y: size[1], Z: depth}).Then(geom.Moved(corner)).Then(side)
		group.Pictures = append(group.Pictures, cast)
	}
	return nil
}
