package preview_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/app/preview"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestALandAndARoadsetArePicturedButNotExported(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": "land: mars\nterrain: {material: \"#cc2010\", step: 16}\n---\nroadset: town"})
	for id, shows := range map[string]func(color.NRGBA) bool{
		"land/mars":    func(c color.NRGBA) bool { return c.R/2 > c.G },
		"roadset/town": func(c color.NRGBA) bool { return max(c.R, c.G, c.B) < 120 },
	} {
		p.With(func(c *project.Context) {
			picture, err := preview.Thumbnail(c, id, image.Pt(100, 100))
			kilntest.Must(t, err)
			count := 0
			for i := range 100 * 100 {
				if shows(color.NRGBAModel.Convert(picture.At(i%100, i/100)).(color.NRGBA)) {
					count++
				}
			}
			if count < 100 {
				t.Errorf("%s covers %d pixels", id, count)
			}
			if _, err := preview.Export(c, id, prefab.Choice{}, nil); err == nil {
				t.Errorf("%s is exported", id)
			}
		})
	}
}
