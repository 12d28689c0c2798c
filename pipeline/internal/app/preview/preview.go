// Package preview pictures assets for people: one asset, or a labelled contact sheet of several.
package preview

import (
	"fmt"
	"image"
	"math"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/render"
)

// Request says how assets are pictured. The zero value is a good first look.
type Request struct {
	// Size is that of the picture, or of each tile of a sheet.
	Size image.Point
	// Columns is the number of tiles across a sheet.
	Columns int
	// Designs gives each design and each tier of a building a tile of its own.
	Designs    bool
	Choice     prefab.Choice
	Night, Far bool
	// Storey lifts off every storey above this one, unless it is zero.
	Storey int
	// Hour is the time of day, if one is asked for.
	Hour *float64
	Viewpoint
}

var (
	pictureSize = image.Pt(1280, 960)
	tileSize    = image.Pt(400, 340)
)

// Picture shows the assets that the names mean. A name is an ID, a bare name, a kit's model such as
// street/lamp, a whole kit, or a pattern such as building/*. The library's names count too.
func Picture(c *project.Context, names []string, r Request) (image.Image, error) {
	subjects, err := find(c, names, r)
	if err != nil {
		return nil, err
	}
	if len(subjects) > 1 {
		return contactSheet(c, subjects, r)
	}
	t, err := subjects[0].draw(c, r, pictureSize)
	return t.picture, err
}

// Thumbnail shows one asset, by its ID, in a picture of exactly the given size.
func Thumbnail(c *project.Context, id string, size image.Point) (image.Image, error) {
	return Picture(c, []string{id}, Request{Size: size})
}

// draw pictures the subject at the size asked for. With none, a 3D asset gets the usual size, and
// any other keeps its own.
func (s subject) draw(c *project.Context, r Request, usual image.Point) (tile, error) {
	if s.flat != nil {
		picture, err := s.flat(c)
		if err != nil {
			return tile{}, err
		}
		t := tile{picture, s.title, fmt.Sprintf("%d × %d pixels", picture.Bounds().Dx(), picture.Bounds().Dy())}
		if r.Size != (image.Point{}) {
			t.picture = mounted(picture, r.Size)
		}
		return t, nil
	}
	scene, err := s.scene(c, s.choice)
	if err != nil {
		return tile{}, err
	}
	if r.Storey > 0 {
		scene = upTo(scene, r.Storey)
	}
	if r.Size == (image.Point{}) {
		r.Size = usual
	}
	camera, err := r.camera(scene)
	if err != nil {
		return tile{}, fmt.Errorf("%s: %w", s.title, err)
	}
	picture, err := render.Picture(c.Context(), scene, render.Options{Width: r.Size.X, Height: r.Size.Y, Camera: camera, Night: r.Night, Hour: r.Hour, Far: r.Far}, c.Read)
	return tile{picture, s.title, measures(scene, r.Far)}, err
}

// measures tells an artist what a tile cannot, since each is drawn to its own scale.
func measures(scene *prefab.Scene, far bool) string {
	triangles := 0
	for _, instance := range scene.Instances {
		triangles += prefab.Triangles(instance.Prefab.Form(far))
	}
	height := max(0, boundsOf(scene).Size().Y)
	return fmt.Sprintf("%g m tall, %d triangles", math.Round(height*10)/10, triangles)
}
