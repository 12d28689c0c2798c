package model

import (
	"errors"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// maxUses is how deeply uses may nest.
const maxUses = 32

// use drafts another family in place, so that its faces and the user's hide and shade each other.
func (m *partBuilder) use() (group assembly.Group, err error) {
	family, err := Find(m.c, m.Use.Text, m.Use.Where)
	if err != nil {
		return group, err
	}
	if err := errors.Join(m.checkCycle(family), checkParams(m.Params, family.paramNames())); err != nil {
		return group, err
	}
	if model := family.model; model != nil {
		m.Replaces = m.Replaces || model.Replaces
		if err := m.checkUpstairs(family.name, model.Upstairs); err != nil {
			return group, err
		}
	}
	if family.hasFile() && m.Material.Where != "" && family.building.Parts.Node == nil {
		m.warn(source.Errorf(m.Material.Where, "%q is imported, so it keeps the materials of its file", family.name).WithHint("change them under that model's `materials`"))
	}
	key := m.scope.Key.With(m.name)
	v, _ := family.chooseLook(Request{Key: key})
	inner := m.setting
	inner.scope = v.scope(key).WithParams(m.seat.values).WithArgs(m.Params, m.scope)
	inner.prefix = m.name + "."
	ownWalkIn, err := family.building.WalkIn.Decode(inner.scope)
	if err != nil {
		return group, m.blame(err)
	}
	inner.walkIn = m.walkIn || ownWalkIn
	inner.grounded = false
	items, anchors, err := m.variant(v, inner)
	group = assembly.Merge(items)
	group.Anchors = append(group.Anchors, anchors...)
	return group, m.blame(err)
}

func (m *partBuilder) checkCycle(family *Family) error {
	start := slices.IndexFunc(m.using, func(f *Family) bool { return f.id == family.id && f.building.Where == family.building.Where })
	if start < 0 && len(m.using) < maxUses {
		return nil
	}
	if start < 0 {
		return source.Errorf(m.Use.Where, "uses are nested more than %d deep", maxUses).WithHint("use the inner models directly")
	}
	var chain []string
	for _, f := range m.using[start:] {
		chain = append(chain, f.name)
	}
	return source.Errorf(m.Use.Where, "a cycle of uses: %s uses %s", strings.Join(chain, " uses "), family.name).WithHint("nothing can be made of itself; remove one of these uses")
}

// blame moves a mistake that shows in the library to the project's part that led to it, which is
// where it can be mended.
func (m *partBuilder) blame(err error) error {
	if !errors.As(err, new(*source.Diagnostic)) || fromLibrary(m.Where) {
		return err
	}
	diagnostics := source.Diagnostics(err, m.Where)
	for i, d := range diagnostics {
		if fromLibrary(d.Where) {
			_, path, _ := strings.Cut(string(d.Where), "#/")
			diagnostics[i].Where = m.Where.Field("params")
			diagnostics[i].Message += " (in the library's " + strings.ReplaceAll(path, "/", ".") + ")"
		}
	}
	return source.Join(diagnostics)
}
