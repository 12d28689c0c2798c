package model

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	// defaultDesign names the only design of a building that lists none.
	defaultDesign = "default"
	// defaultDraws is how many variants a tier of a design has when anything in it is random.
	defaultDraws = 4
	// maxVariants is the most that one building may have.
	maxVariants = 1024
)

// Family is a building or a model, with all its variants still to choose from. It never changes.
type Family struct {
	// id is building/hut, model/cart or kit/street/lamp.
	id, name string
	// building holds a model's Common fields too.
	building Building
	// model is nil for a building. Root is its fields, with those of the model that it uses.
	model *Model
	root  *source.Node
	// detailed is the project's look.
	detailed bool
	// tiers rise, and designs are sorted by name. Neither is empty.
	tiers   []tier
	designs source.Named[Design]
}

type tier struct {
	number int
	Change
}

// IsBuilding tells a building from a model.
func (f *Family) IsBuilding() bool { return f.model == nil }

func fromLibrary(w source.Where) bool { return strings.HasPrefix(string(w), project.LibraryPrefix) }

// Find finds what a `use` names: a building, a model, or a kit's model. The project's come before the library's.
func Find(c *project.Context, use string, where source.Where) (*Family, error) {
	building, isBuilding := c.Doc(buildingKind, use)
	ownBuilding := isBuilding && !fromLibrary(building.Where)
	switch model, isModel := c.Doc(modelKind, use); {
	case isModel && ownBuilding:
		return nil, source.Errorf(where, "%q names both a building and a model", use).WithHint("rename one of them")
	case isModel:
		return docFamily(c, model)
	case ownBuilding:
		return docFamily(c, building)
	}
	entry, err := c.KitEntry("models", use, where)
	if err != nil || fromLibrary(entry.Where()) {
		if p, name, err := findPack(c, use, where); err != nil {
			return nil, err
		} else if p != nil && p.kit.Root.Get("models").Get(name) == nil {
			return p.family(c, name, nil)
		}
	}
	switch {
	case isBuilding && (err != nil || fromLibrary(entry.Where())):
		return docFamily(c, building)
	case err == nil:
		return kitFamily(c, entry)
	}
	inKits := c.KitEntries("models")
	if errors.Is(err, source.ErrReported) || slices.ContainsFunc(inKits, func(name string) bool { return strings.HasSuffix(name, "/"+use) }) {
		return nil, err
	}
	return nil, source.Unknown(where, "building or model", use, slices.Concat(c.Names(buildingKind), c.Names(modelKind), inKits, PackModels(c)))
}

func docFamily(c *project.Context, doc *source.Doc) (*Family, error) {
	return readFamily(c, doc.ID, doc.Name, doc.Root)
}

func kitFamily(c *project.Context, entry *source.Node) (*Family, error) {
	id := project.DocumentID(entry.Where()) + "/" + entry.Key
	if entry.Get("file") == nil && entry.Get("use") == nil {
		if p, name, err := findPack(c, strings.TrimPrefix(id, "kit/"), entry.Where()); err != nil {
			return nil, err
		} else if p != nil {
			return p.family(c, name, entry)
		}
	}
	return readFamily(c, id, entry.Key, entry)
}

func readFamily(c *project.Context, id, name string, root *source.Node) (*Family, error) {
	return project.Memo(c, "model.family "+id+string(root.Where()), func(c *project.Context) (*Family, error) {
		f, scope := &Family{id: id, name: name, detailed: c.Detailed()}, source.NewScope(0).Keyed(id)
		var err error
		if strings.HasPrefix(id, buildingKind+"/") {
			err = source.Decode(root, scope, &f.building)
		} else if f.root, err = inherit(c, root, scope); err == nil {
			f.model = new(Model)
			err = source.Decode(f.root, scope, f.model)
			f.building.Common = f.model.Common
		}
		if err != nil {
			return nil, err
		}
		return f, errors.Join(f.listTiers(), f.listDesigns(), f.checkChanges(), f.checkSize(), f.checkFile())
	})
}

func (f *Family) listTiers() error {
	for _, entry := range f.building.Tiers {
		number, err := strconv.Atoi(entry.Name)
		if err != nil || number < 1 || strconv.Itoa(number) != entry.Name {
			return source.Errorf(entry.Where.Name(), "%q is not a tier's number", entry.Name).WithHint("tiers are named 1, 2 and so on; other looks belong under `designs`")
		}
		f.tiers = append(f.tiers, tier{number, entry.Value})
	}
	if len(f.tiers) == 0 {
		f.tiers = []tier{{number: 1}}
	}
	slices.SortFunc(f.tiers, func(a, b tier) int { return cmp.Compare(a.number, b.number) })
	return nil
}

func (f *Family) listDesigns() error {
	if f.designs = f.building.Designs.Sorted(); len(f.designs) == 0 {
		f.designs = source.Named[Design]{{Name: defaultDesign, Value: Design{Weight: 1}}}
	}
	if !slices.ContainsFunc(f.designs, func(d source.Entry[Design]) bool { return d.Value.Weight > 0 }) {
		return source.Errorf(f.building.Where.Field("designs"), "every design has the weight 0").WithHint("give at least one a weight above 0")
	}
	return nil
}

func (f *Family) checkSize() error {
	if count := len(f.tiers) * len(f.designs) * cmp.Or(f.building.Variants, defaultDraws); count > maxVariants {
		return source.Errorf(f.building.Where, "%q could have %d variants, and the limit is %d", f.name, count, maxVariants).
			WithHint("lower `variants`, or split it into two buildings")
	}
	return nil
}

// checkChanges refuses a tier's or a design's param that the building lacks, which would do nothing.
func (f *Family) checkChanges() error {
	var errs []error
	for _, tier := range f.building.Tiers {
		errs = append(errs, checkParams(tier.Value.Params, f.paramNames()))
	}
	for _, design := range f.building.Designs {
		errs = append(errs, checkParams(design.Value.Params, f.paramNames()))
	}
	return errors.Join(errs...)
}

// paramNames lists the params that a use or a placement may give.
func (f *Family) paramNames() []string { return f.building.Params.Sorted().Names() }

// checkParams refuses each param that is not among the known ones.
func checkParams(params source.Params, known []string) error {
	var errs []error
	for _, param := range params {
		if !slices.Contains(known, param.Name) {
			errs = append(errs, source.Unknown(param.Where.Name(), "param", param.Name, known))
		}
	}
	return errors.Join(errs...)
}

// upstairs reports whether a name, or a model that says so, must not be on a ground floor.
func upstairs(name string, stated *bool) bool {
	if stated != nil {
		return *stated
	}
	return balconyName.MatchString(name)
}

// balconyName matches front-balcony and balconies-2, and not balcony-post, which only belongs to one.
var balconyName = regexp.MustCompile(`(?i)balcon(y|ies)?([-_ ]?(\d+|left|right|front|back|east|west|north|south))*$`)
