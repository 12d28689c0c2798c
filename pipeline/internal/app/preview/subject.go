package preview

import (
	"errors"
	"image"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/level"
	"github.com/kiln/kiln/pipeline/internal/level/land"
	"github.com/kiln/kiln/pipeline/internal/level/roadset"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// subject is something to picture. It has a scene or a flat picture, or neither if its kind has no look.
type subject struct {
	title  string
	choice prefab.Choice
	scene  func(*project.Context, prefab.Choice) (*prefab.Scene, error)
	flat   func(*project.Context) (image.Image, error)
	// definition lists a building's designs and tiers.
	definition *source.Node
	// level is set for a level.
	level *source.Doc
	// sample is set when the scene only stands for what a game lays out, and so cannot be exported.
	sample bool
}

func (s subject) visible() bool { return s.scene != nil || s.flat != nil }

// shelf holds subjects by ID. A kit's model is kit/<kit>/<model>.
type shelf map[string]subject

func find(c *project.Context, names []string, r Request) ([]subject, error) {
	own, all := shelves(c)
	var subjects []subject
	var errs []error
	for _, name := range names {
		// A pattern reaches into the library only when it matches nothing of the project's.
		found := own.match(name)
		if len(found) == 0 {
			found = all.match(name)
		}
		if len(found) == 0 {
			errs = append(errs, all.refuse(name))
		}
		for _, s := range found {
			s.choice = r.Choice
			if r.Designs {
				subjects = append(subjects, s.variants()...)
			} else {
				subjects = append(subjects, s)
			}
		}
	}
	return subjects, errors.Join(errs...)
}

// shelves gives the project's subjects, and those with the library's added.
func shelves(c *project.Context) (own, all shelf) {
	own, all = shelf{}, shelf{}
	for _, id := range c.IDs() {
		kind, name, _ := strings.Cut(id, "/")
		doc, ok := c.Doc(kind, name)
		if !ok {
			continue
		}
		if kind != "kit" {
			own[doc.ID] = documented(c, doc)
		}
		for _, name := range doc.Root.Get("models").Keys() {
			own[doc.ID+"/"+name] = kitModel(doc.Name + "/" + name)
		}
	}
	for _, use := range model.PackModels(c) {
		own["kit/"+use] = kitModel(use)
	}
	for _, name := range c.Names("building") {
		if doc, ok := c.Doc("building", name); ok {
			all["building/"+name] = documented(c, doc)
		}
	}
	for _, use := range c.KitEntries("models") {
		all["kit/"+use] = kitModel(use)
	}
	maps.Copy(all, own)
	return own, all
}

// scenes holds the 3D kinds.
var scenes = map[string]func(*project.Context, *source.Doc, prefab.Choice) (*prefab.Scene, error){
	"model": model.DocScene, "building": model.DocScene, "level": level.Scene, "land": landScene, "roadset": roadset.Scene,
}

func landScene(c *project.Context, doc *source.Doc, choice prefab.Choice) (*prefab.Scene, error) {
	middle, err := land.AsLevel(c, doc)
	if err != nil {
		return nil, err
	}
	return level.Scene(c, middle, choice)
}

func documented(c *project.Context, doc *source.Doc) subject {
	s, kind := subject{title: doc.Name, definition: doc.Root}, c.Project().Kind(doc.Kind)
	s.sample = doc.Kind == "land" || doc.Kind == "roadset"
	if doc.Kind == "level" {
		s.level = doc
	}
	if scene := scenes[doc.Kind]; scene != nil {
		s.scene = func(c *project.Context, choice prefab.Choice) (*prefab.Scene, error) {
			return scene(c, doc, choice)
		}
	} else if kind.Picture != nil {
		s.flat = func(c *project.Context) (image.Image, error) { return kind.Picture(c, doc) }
	}
	return s
}

func kitModel(use string) subject {
	return subject{title: use, scene: func(c *project.Context, choice prefab.Choice) (*prefab.Scene, error) {
		return model.Scene(c, use, choice, "")
	}}
}

// match lists the visible subjects that a name means, in order of ID.
func (s shelf) match(name string) (found []subject) {
	ids := slices.Sorted(maps.Keys(s))
	matched := project.Match(name, ids)
	if len(matched) == 0 {
		matched = slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !matches(name, id) })
	}
	for _, id := range matched {
		if subject := s[id]; subject.visible() {
			if !strings.HasPrefix(id, "kit/") && len(project.Match(subject.title, matched)) > 1 {
				subject.title = id
			}
			found = append(found, subject)
		}
	}
	if len(found) == 0 && !strings.HasSuffix(name, "/*") {
		// A kit stands for its models.
		return s.match("kit/" + strings.TrimPrefix(name, "kit/") + "/*")
	}
	return found
}

// matches applies a pattern to an ID, with its kind and without.
func matches(pattern, id string) bool {
	_, bare, _ := strings.Cut(id, "/")
	whole, _ := path.Match(pattern, id)
	part, _ := path.Match(pattern, bare)
	return whole || part
}

func (s shelf) refuse(name string) error {
	ids := slices.Sorted(maps.Keys(s))
	if matched := project.Match(name, ids); len(matched) > 0 {
		return source.Errorf("", "%s has nothing to picture", matched[0]).WithHint("`kiln serve` shows every kind of asset")
	}
	for _, id := range ids {
		ids = append(ids, s[id].title)
	}
	return source.Unknown("", "asset", name, ids)
}

// variants gives a subject for each design, and for each tier above the first. What the request
// has already chosen stays.
func (s subject) variants() (variants []subject) {
	vary := func(title string, choice prefab.Choice) {
		v := s
		v.title, v.choice = s.title+": "+title, choice
		variants = append(variants, v)
	}
	for _, design := range s.definition.Get("designs").Keys() {
		if choice := s.choice; choice.Design == "" {
			choice.Design = design
			vary(design, choice)
		}
	}
	if len(variants) == 0 {
		variants = append(variants, s)
	}
	for _, tier := range s.definition.Get("tiers").Keys() {
		if number, _ := strconv.Atoi(tier); number > 1 && s.choice.Tier == 0 {
			choice := s.choice
			choice.Tier = number
			vary("tier "+tier, choice)
		}
	}
	return variants
}
