package model

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Request asks a family for one prefab.
type Request struct {
	Choice prefab.Choice
	// Key draws whatever Choice leaves open, apart from the tier, which is then the lowest.
	// The zero Key gives the first variant.
	Key exact.Key
	// Params override the family's, and are read in Scope.
	Params source.Params
	Scope  *source.Scope
	// Offers are params that the family takes only if it has them, and Lot is the ground for a footprint whose shape is lot.
	Offers source.Params
	Lot    *building.Lot
	// Where is the placement, whose fields are design, variant and stage.
	Where source.Where
}

// variant is one tier and one design, by their places in the family, and a draw, counted from 1.
type variant struct {
	*Family
	tier, design, draw int
}

// Resolve gives the prefab of one variant. Each is made once in a build.
func (f *Family) Resolve(c *project.Context, r Request) (*prefab.Built, error) {
	v, err := f.choose(c, r)
	if err != nil {
		return nil, err
	}
	r.Params = f.withOffers(r)
	args, err := f.settle(r)
	if err == nil {
		args, err = v.onLot(c, args, r.Lot)
	}
	if err != nil {
		return nil, err
	}
	made, err := v.make(c, args)
	switch {
	case args.lot != nil:
		// Its block says why a lot stays empty. On a lot that it did not choose, a row may lose its windows unremarked.
		if err != nil {
			return nil, err
		}
	case err != nil && args.key == "":
		return nil, f.explain(c, err)
	case err != nil && len(r.Params) == 0 && args.walkIn != nil:
		return nil, labelled(err, f.building.Where, fmt.Sprint("with walk_in: ", *args.walkIn))
	case err != nil:
		return nil, labelled(err, f.building.Where, "with the params of "+describe(r.Where))
	case args.key != "" || !f.IsBuilding():
		// A building's own warnings are given once, by its asset.
		for _, warning := range made.warnings {
			c.Warn(&warning)
		}
	}
	if r.Choice.Clip != "" || r.Choice.Time != 0 {
		return made.posed(c, r)
	}
	if r.Choice.Stage == 0 {
		return made.Built, nil
	}
	if r.Choice.Stage < 0 || r.Choice.Stage > f.building.Stages {
		return nil, source.Errorf(r.Where.Field("stage"), "stage %d is out of range: %q has %d", r.Choice.Stage, f.name, f.building.Stages).
			WithHint("stages count from 1; a building's `stages` says how many it has")
	}
	return project.Memo(c, v.key(fmt.Sprint("model.stage ", r.Choice.Stage), args), func(c *project.Context) (*prefab.Built, error) {
		return made.stage(c, f.progress(r.Choice.Stage))
	})
}

func (f *Family) progress(stage int) float64 { return float64(stage) / float64(f.building.Stages+1) }

// explain gives the errors of the whole family in place of one variant's, so that the asset and
// whatever places it report the same ones.
func (f *Family) explain(c *project.Context, err error) error {
	_, whole := f.all(c)
	return cmp.Or(whole, err)
}

// describe names a place for a message about another: "bakery in level/town".
func describe(w source.Where) string {
	_, path, _ := strings.Cut(string(w), "#")
	return path[strings.LastIndexByte(path, '/')+1:] + " in " + project.DocumentID(w)
}

// chooseLook picks the tier and the design.
func (f *Family) chooseLook(r Request) (variant, error) {
	v := variant{Family: f, draw: 1}
	for i, tier := range f.tiers {
		if tier.number <= r.Choice.Tier {
			v.tier = i
		}
	}
	switch {
	case r.Choice.Design != "":
		if v.design = slices.Index(f.designs.Names(), r.Choice.Design); v.design < 0 {
			return v, source.Unknown(r.Where.Field("design"), "design", r.Choice.Design, f.designs.Names())
		}
	case r.Key != 0:
		v.design = r.Key.With("design").Pick(len(f.designs), func(i int) (string, float64) { return f.designs[i].Name, f.designs[i].Value.Weight })
	}
	return v, nil
}

func (f *Family) choose(c *project.Context, r Request) (variant, error) {
	v, err := f.chooseLook(r)
	if err != nil || (r.Key == 0 && r.Choice.Variant == 0) {
		return v, err
	}
	draws := v.draws(c)
	v.draw = r.Choice.Variant
	if v.draw == 0 {
		v.draw = 1 + r.Key.With("variant").Pick(draws, func(i int) (string, float64) { return strconv.Itoa(i), 1 })
	}
	if v.draw < 1 || v.draw > draws {
		return v, source.Errorf(r.Where.Field("variant"), "variant %d is out of range: %q has %d", v.draw, f.name, draws).
			WithHint("variants count from 1, and there are several only where something is drawn at random")
	}
	return v, nil
}

// draws counts the variants of a tier and a design. Any mistake is left for making one to report.
func (v variant) draws(c *project.Context) int {
	if v.building.Variants > 0 {
		return v.building.Variants
	}
	v.draw = 1
	if drafted, _ := v.draft(c, arguments{}); drafted != nil && drafted.Random {
		return defaultDraws
	}
	return 1
}

// Varies reports whether a request's key can change what the lowest tier resolves to.
func (f *Family) Varies(c *project.Context) bool {
	return len(f.designs) > 1 || variant{Family: f}.draws(c) > 1
}

// arguments are a placement's params and its say on walking in, with a text that is the same whenever their values are.
type arguments struct {
	params source.Params
	lot    *building.Lot
	walkIn *bool
	key    string
}

// walkInParam is the param that follows a placement's walk_in, in a building that has it.
const walkInParam = "walk_in"

func (f *Family) settle(r Request) (args arguments, err error) {
	if r.Choice.WalkIn != nil {
		if !f.IsBuilding() {
			return args, source.Errorf(r.Where.Field(walkInParam), "%q is a model, and only a building can be walked into", f.name).WithHint("remove it, or make the model a building")
		}
		args.walkIn = r.Choice.WalkIn
		args.key = fmt.Sprint(" walk in: ", *args.walkIn)
		if slices.Contains(f.paramNames(), walkInParam) {
			r.Params = append(slices.Clip(r.Params), value(walkInParam, *args.walkIn))
		}
	}
	if len(r.Params) == 0 {
		return args, nil
	}
	scope := cmp.Or(r.Scope, source.NewScope(r.Key))
	errs := []error{checkParams(r.Params, f.paramNames())}
	values := map[string]any{}
	for _, param := range r.Params {
		if param.Value.Node, err = scope.Settle(param.Value.Node); err == nil {
			values[param.Name], err = param.Value.Decode(scope)
		}
		args.params = append(args.params, param)
		errs = append(errs, err)
	}
	key, err := json.Marshal(values)
	args.key += string(key)
	return args, errors.Join(append(errs, err)...)
}

// key names the variant, with some arguments, for a Memo.
func (v variant) key(what string, args arguments) string {
	return what + v.id + string(v.building.Where) + " " + v.title() + args.key
}

// title is the variant's name in artifacts, such as 2-modern-3.
func (v variant) title() string {
	return strconv.Itoa(v.tiers[v.tier].number) + "-" + v.designs[v.design].Name + "-" + strconv.Itoa(v.draw)
}

// label names the variant in a message, leaving out whatever there is no choice of.
func (v variant) label(draws int) string {
	var words []string
	if len(v.building.Tiers) > 0 {
		words = append(words, fmt.Sprintf("tier %d", v.tiers[v.tier].number))
	}
	if len(v.building.Designs) > 0 {
		words = append(words, "design "+v.designs[v.design].Name)
	}
	if draws > 1 {
		words = append(words, fmt.Sprintf("variant %d", v.draw))
	}
	return strings.Join(words, ", ")
}

// changes are the tier's and then the design's.
func (v variant) changes() []Change {
	return []Change{v.tiers[v.tier].Change, v.designs[v.design].Value.Change}
}

// scope has the variant's params. Its key leaves out the tier, so that a building keeps its colours as it grows.
func (v variant) scope(key exact.Key) *source.Scope {
	scope := source.NewScope(key.With(v.id).With(v.designs[v.design].Name).At(v.draw)).WithValue("detailed", v.detailed).WithParams(v.building.Params)
	for _, change := range v.changes() {
		scope = scope.WithParams(change.Params)
	}
	return scope
}

// labelled adds a remark to the message of each diagnostic in an error.
func labelled(err error, fallback source.Where, remark string) error {
	diagnostics := source.Diagnostics(err, fallback)
	if len(diagnostics) == 0 {
		return err
	}
	for i := range diagnostics {
		diagnostics[i].Message += " (" + remark + ")"
	}
	return source.Join(diagnostics)
}
