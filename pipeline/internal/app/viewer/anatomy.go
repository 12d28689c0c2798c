package viewer

import (
	"net/http"
	"strconv"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// dissect reads the variant that a request names by its tier, design and variant.
func dissect(c *project.Context, doc *source.Doc, r *http.Request) (*model.Anatomy, error) {
	if doc.Kind != "building" && doc.Kind != "model" {
		return nil, source.ErrReported
	}
	// What is not a number chooses the first.
	tier, _ := strconv.Atoi(r.FormValue("tier"))
	variant, _ := strconv.Atoi(r.FormValue("variant"))
	return model.Dissect(c, doc, prefab.Choice{Tier: tier, Design: r.FormValue("design"), Variant: variant})
}

type region struct {
	Path   []string     `json:"path"`
	Bounds *wire.Bounds `json:"bounds"`
}

// serveRegions lists the fields that made a point of a building or a model, from the part down to the bay.
func (s *Site) serveRegions(w http.ResponseWriter, r *http.Request) {
	s.answer(w, r, func(c *project.Context, doc *source.Doc) (any, error) {
		anatomy, err := dissect(c, doc, r)
		if err != nil {
			return nil, err
		}
		regions := []region{}
		for _, found := range anatomy.RegionsAt(pointOf(r)) {
			if found.Where.Document() == doc.ID {
				regions = append(regions, region{found.Where.Steps(), boxOf(found.Bounds)})
			}
		}
		return regions, nil
	})
}

// floor is the ground plan of one storey of a block: its outline, and then any holes.
type floor struct {
	Storey int            `json:"storey"`
	Rings  [][][3]float64 `json:"rings"`
}

// serveFloors lists the floors that a building lacks because it is not walk-in, for the page to show when storeys are lifted off.
func (s *Site) serveFloors(w http.ResponseWriter, r *http.Request) {
	s.answer(w, r, func(c *project.Context, doc *source.Doc) (any, error) {
		anatomy, err := dissect(c, doc, r)
		if err != nil {
			return nil, err
		}
		floors := []floor{}
		for _, plan := range anatomy.Plans() {
			for i := 0; i < len(plan.Floors) && !plan.WalkIn; i++ {
				f := floor{Storey: plan.First + i}
				for _, ring := range plan.Footprint.Rings() {
					corners := make([][3]float64, len(ring))
					for k, corner := range ring {
						corners[k] = plan.Pose.Point(corner.Up(plan.Floors[i].Base)).Rounded()
					}
					f.Rings = append(f.Rings, corners)
				}
				floors = append(floors, f)
			}
		}
		return floors, nil
	})
}
