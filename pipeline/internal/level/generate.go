package level

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/level/custom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// studioSections are those that the program has registered.
type studioSections []custom.Section

// A madeSection is the surfaces that one field has made.
type madeSection struct {
	field    *source.Node
	surfaces []custom.Surface
}

// generate runs a level's custom sections in written order, and gives the level with their entries in it.
//
// Roads and pads must be planned all together, so nothing can be added to a layout that has them. Each section
// therefore reads a trial layout, whose mistakes the real one will report if they last.
func generate(c *project.Context, doc *source.Doc, scope *source.Scope) (root *source.Node, all []madeSection, err error) {
	root = doc.Root
	own := project.Given[studioSections](c)
	// A trial goes as far as the buildings.
	rows := slices.IndexFunc(sections, func(s section) bool { return s.name == "lines" })
	for _, field := range doc.Root.Items {
		i := slices.IndexFunc(own, func(s custom.Section) bool {
			name, _ := s.Field()
			return name == field.Key
		})
		if i < 0 {
			continue
		}
		trial, _, trialErr := layRows(c.Quiet(), doc.Name, root, scope, all, rows)
		if trial == nil || root.Get("terrain") != nil && trialErr != nil && !trial.HasTerrain() {
			return root, all, trialErr
		}
		made, err := own[i].Make(c, field, scope, trial)
		if err != nil {
			return root, all, err
		}
		joined, err := withEntries(root, field, made)
		if err != nil {
			return root, all, err
		}
		root, all = joined, append(all, madeSection{field, made.Surfaces})
	}
	return root, all, nil
}

func withEntries(root, field *source.Node, made custom.Made) (*source.Node, error) {
	text, err := json.Marshal(made.Entries)
	if err != nil {
		return nil, err
	}
	entries, err := source.Made(field, text)
	if err != nil {
		return nil, err
	}
	return root.Joined(entries)
}

func (b *builder) addSurfaces(any) error {
	var errs []error
	for _, made := range b.made {
		errs = append(errs, custom.AddSurfaces(b.c, b.layout, made.field, made.surfaces))
	}
	return errors.Join(errs...)
}
