package place

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Look is what a placement may choose of the thing that it uses. Its draws are made anew for each placement.
type Look struct {
	Tier    source.Later[int]                      `min:"1" doc:"The tier. A building with fewer uses its highest. The default is the lowest."`
	Design  source.Later[string]                   `doc:"The design. By default it is drawn by the placement's name."`
	Variant source.Later[int]                      `min:"1" doc:"Which of the draws, from 1. By default it is drawn by the placement's name."`
	Stage   source.Later[int]                      `min:"1" doc:"A construction stage, from 1. By default it is finished."`
	WalkIn  source.Later[*bool]                    `doc:"true gives a building furnished rooms to walk into, and false shuts it. By default the building says."`
	Clip    source.Later[string]                   `doc:"A clip of the model, at a moment of which it stands still. By default it is at rest."`
	Time    source.Later[float64]                  `min:"0" doc:"The seconds into that clip."`
	Params  source.Params                          `doc:"Values for its params."`
	Paint   source.Later[source.Named[model.Word]] `doc:"A colour or a material for each paint group."`
	Data    source.Later[source.Data]              `doc:"Free data, laid over its own."`
}

// Thing is a placement that is not yet in the level.
type Thing struct {
	layout.Placement
	stance
}

// stance is how a placement meets the ground.
type stance struct {
	*shape
	// grounded follows the ground to the end; graded has the ground follow it.
	grounded, graded bool
	// street is set beside a road, and claims where other things should keep off.
	street, claims bool
	// setback is how far the lot of a thing beside a road is from the pavement.
	setback float64
	// leaning follows the slope under it, and carries has other things stand on it.
	leaning, carries bool
	// excused may obstruct a lane.
	excused bool
}

// family is what a use names.
type family struct {
	*model.Family
	varies bool
	// usual is the only prefab of a family that does not vary, once it is known.
	usual atomic.Pointer[prefab.Built]
}

func (s *Site) family(use model.Word) (*family, error) {
	if known, found := s.families.Load(use.Text); found {
		return known.(*family), nil
	}
	named, err := model.Find(s.c, use.Text, use.Where)
	if err != nil {
		return nil, err
	}
	known, _ := s.families.LoadOrStore(use.Text, &family{Family: named, varies: named.Varies(s.c)})
	return known.(*family), nil
}

func (f *family) resolve(s *Site, r model.Request) (*prefab.Built, error) {
	plain := !f.varies && r.Choice == prefab.Choice{} && len(r.Params)+len(r.Offers) == 0 && r.Lot == nil
	if usual := f.usual.Load(); plain && usual != nil {
		return usual, nil
	}
	built, err := f.Resolve(s.c, r)
	if plain {
		f.usual.Store(built)
	}
	return built, err
}

// read decodes a value that may be absent, and notes any mistake.
func read[T any](later source.Later[T], scope *source.Scope, errs *[]error) (value T) {
	if later.Node == nil {
		return value
	}
	value, err := later.Decode(scope)
	if err != nil {
		*errs = append(*errs, err)
	}
	return value
}

// Make dresses what a use names, at the origin. The name keys every draw. It is safe for concurrent use.
func (s *Site) Make(name string, use model.Word, look *Look, where source.Where) (Thing, error) {
	return s.make(name, use, look, model.Request{Where: where})
}

// MakeOffering is Make with some more params, for a building that has them.
func (s *Site) MakeOffering(name string, use model.Word, look *Look, offers source.Params) (Thing, error) {
	return s.make(name, use, look, model.Request{Where: use.Where, Offers: offers})
}

// make fills in the rest of a request.
func (s *Site) make(name string, use model.Word, look *Look, r model.Request) (Thing, error) {
	var errs []error
	scope, key := s.scope.Keyed(name), s.Key.With("placement").With(name)
	choice := prefab.Choice{
		Tier: read(look.Tier, scope, &errs), Design: read(look.Design, scope, &errs),
		Variant: read(look.Variant, scope, &errs), Stage: read(look.Stage, scope, &errs), WalkIn: read(look.WalkIn, scope, &errs),
		Clip: read(look.Clip, scope, &errs), Time: read(look.Time, scope, &errs),
	}
	paints, data := read(look.Paint, scope, &errs), read(look.Data, scope, &errs)
	f, err := s.family(use)
	if err := errors.Join(append(errs, err)...); err != nil {
		return Thing{}, err
	}
	r.Choice, r.Key = choice, key
	r.Params, r.Scope = look.Params, scope
	built, err := f.resolve(s, r)
	if err != nil {
		return Thing{}, err
	}
	t := Thing{
		layout.Placement{Name: name, Where: r.Where, Built: built, Scale: geom.Vec3{X: 1, Y: 1, Z: 1}, Dress: prefab.Dress{Key: key}, Data: built.Data},
		stance{shape: s.shapeOf(built, f.IsBuilding())},
	}
	if len(data) > 0 {
		t.Data = source.MergeData(t.Data, []byte(data))
	}
	t.Paint, err = s.paint(paints)
	return t, err
}

func (s *Site) paint(paints source.Named[model.Word]) (map[string]prefab.Color, error) {
	if len(paints) == 0 {
		return nil, nil
	}
	colors := map[string]prefab.Color{}
	var errs []error
	for _, entry := range paints {
		material, err := kit.Material(s.c, entry.Value.Text, cmp.Or(entry.Value.Where, entry.Where))
		colors[entry.Name] = material.Color
		errs = append(errs, err)
	}
	return colors, errors.Join(errs...)
}

// checkPaint refuses a paint group that the thing lacks. A construction stage may lack any.
func (t *Thing) checkPaint(look *Look) error {
	var errs []error
	for _, group := range slices.Sorted(maps.Keys(t.Paint)) {
		if look.Stage.Node == nil && !slices.Contains(t.groups, group) {
			errs = append(errs, source.Unknown(look.Paint.Node.Where().Field(group).Name(), "paint group", group, t.groups))
		}
	}
	return errors.Join(errs...)
}
