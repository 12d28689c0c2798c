package model

import (
	"encoding/json"
	"strconv"

	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/sketch"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// generatedParts drafts the parts that a generator wrote. Those of one pen are a set of their own, as those of a use are.
func (m *partBuilder) generatedParts(parts []sketch.Part) (items []assembly.Item, err error) {
	var pens []sketch.Style
	sets := map[sketch.Style]map[string]json.RawMessage{}
	for _, part := range parts {
		if sets[part.Style] == nil {
			pens, sets[part.Style] = append(pens, part.Style), map[string]json.RawMessage{}
		}
		if _, taken := sets[part.Style][part.Name]; taken {
			return nil, source.Errorf(m.Generator.Where, "%s: one pen draws two parts named %q", m.Generator.Text, part.Name)
		}
		sets[part.Style][part.Name] = part.Fields
	}
	// A pen that repeats a name is numbered, as a copy is, so that each has joints and anchors of its own.
	copies := map[string]int{}
	for _, pen := range pens {
		number, prefix := 1, m.name
		for name := range sets[pen] {
			number = max(number, copies[name]+1)
		}
		for name := range sets[pen] {
			copies[name] = number
		}
		if number > 1 {
			prefix += "-" + strconv.Itoa(number)
		}
		group, err := m.generatedSet(pen, prefix+".", sets[pen])
		if err != nil {
			return nil, err
		}
		items = append(items, assembly.Item{Group: group})
	}
	return items, nil
}

func (m *partBuilder) generatedSet(pen sketch.Style, prefix string, parts map[string]json.RawMessage) (group assembly.Group, err error) {
	if m.generating == maxUses {
		return group, source.Errorf(m.Generator.Where, "generators are nested more than %d deep", maxUses)
	}
	text, err := json.Marshal(parts)
	if err != nil {
		return group, err
	}
	made, err := source.Made(m.node.Get("generator"), text)
	if err != nil {
		return group, err
	}
	in := m.setting
	in.prefix, in.grounded = prefix, false
	in.generating++
	// Each pen has draws of its own.
	pose, _ := json.Marshal(pen.Pose)
	in.scope = m.scope.Keyed(string(pose))
	if pen.Near {
		in.detail = finish.Near
	}
	if in.look, err = m.lookOf(pen); err != nil {
		return group, err
	}
	s, err := m.sheet(made, nil, in)
	group = assembly.Merge(s.items)
	group.Move(pen.Pose)
	return group, err
}
