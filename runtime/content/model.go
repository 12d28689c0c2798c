package content

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/kiln/kiln/internal/wire"
)

// Model is a prop, a vehicle or a figure in its own frame, with its front towards +Z.
type Model struct {
	Name   string
	Bounds Bounds
	Forms
	Fixtures
	Rig
	Data json.RawMessage
}

// Forms is the near and the far mesh of a model or of a building's variant.
type Forms struct {
	// Mesh and Far are for Content.Mesh. They are equal when the two forms are the same.
	Mesh, Far Ref
	// Ranges and FarRanges find each storey and each paint group in them.
	Ranges, FarRanges []Range
}

// Model loads model/<name>. It also takes the ID that a placement's Use gives, such as kit/street/lamp.
func (c *Content) Model(ctx context.Context, name string) (*Model, error) {
	var w wire.Model
	id := name
	if !strings.Contains(name, "/") {
		id = "model/" + name
	}
	if err := c.readRole(ctx, id, "data", &w); err != nil {
		return nil, err
	}
	return new(modelOf(w)), nil
}

func modelOf(w wire.Model) Model {
	return Model{Name: w.Name, Bounds: Bounds(w.Bounds), Forms: formsOf(w.Meshes), Fixtures: fixturesOf(w.Fixtures), Rig: rigOf(w.Rig), Data: w.Data}
}

func formsOf(m wire.Meshes) Forms {
	return Forms{Ref(m.Mesh), Ref(m.Far), converted(m.Ranges, rangeOf), converted(m.FarRanges, rangeOf)}
}
