package model

import (
	"errors"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// mergedFields are those of a model that a model which uses it changes entry by entry.
var mergedFields = []string{"params", "parts", "anchors", "joints", "seats", "hull", "clips", "data", "materials"}

// inherit gives a model that has a `use` every field of that model which it does not write itself.
func inherit(c *project.Context, root *source.Node, scope *source.Scope) (*source.Node, error) {
	var head struct {
		Use    Word
		Params source.Params
	}
	if root.Get("use") == nil {
		return root, nil
	}
	if err := source.Decode(only(root, "use", "params"), scope, &head); err != nil {
		return nil, err
	}
	base, err := Find(c, head.Use.Text, head.Use.Where)
	switch {
	case errors.Is(err, project.ErrCycle):
		return nil, source.Errorf(head.Use.Where, "a cycle of uses: %q leads back to this model", head.Use.Text).
			WithHint("name a kit's model in full, as in vehicles/sedan")
	case err != nil:
		return nil, err
	case base.IsBuilding():
		return nil, source.Errorf(head.Use.Where, "%q is a building, so a model cannot start from it", head.Use.Text).WithHint("use it as one of the model's `parts`")
	}
	return layOver(root, base.root), checkParams(head.Params, base.paramNames())
}

// layOver gives a model every field of another that it does not write itself.
func layOver(root, base *source.Node) *source.Node {
	for _, field := range base.Items {
		own := root.Get(field.Key)
		if own == nil {
			root = root.With([]string{field.Key}, field)
		} else if slices.Contains(mergedFields, field.Key) && own.Kind == source.Mapping && field.Kind == source.Mapping {
			for _, entry := range field.Items {
				if own.Get(entry.Key) == nil {
					root = root.With([]string{field.Key, entry.Key}, entry)
				}
			}
		}
	}
	return root
}
