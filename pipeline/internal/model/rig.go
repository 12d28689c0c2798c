package model

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/model/vehicle"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Rigging is the fields that make a model a vehicle or a figure.
type Rigging struct {
	Joints source.Later[source.Named[vehicle.Joint]] `doc:"Joints for the nodes of an imported file, or for parts, by name."`
	Seats  source.Later[source.Named[vehicle.Seat]]  `doc:"Where people sit."`
	Hull   source.Later[*vehicle.Hull]               `doc:"Reshapes the model, and gives it nozzles."`
	Clips  source.Later[source.Named[vehicle.Clip]]  `doc:"Animations of the joints."`
}

// readRig reads a model's rigging. The joints of its parts are added as they are drafted.
func (d *drafter) readRig(model *Model, scope *source.Scope) error {
	if model == nil {
		return nil
	}
	var errs [4]error
	d.rig.Joints, errs[0] = model.Joints.Decode(scope)
	d.rig.Seats, errs[1] = model.Seats.Decode(scope)
	d.rig.Hull, errs[2] = model.Hull.Decode(scope)
	d.rig.Clips, errs[3] = model.Clips.Decode(scope)
	return errors.Join(append(errs[:], d.loadClips(model))...)
}

// join gives one copy of a part its joint, before hidden faces go. Copies are numbered from the second.
// Only a model's own parts move: a model that is used as a part is still.
func (m *partBuilder) join(group *assembly.Group, copies int) error {
	if len(m.using) > 1 || m.inTile {
		return nil
	}
	if m.Joint != nil && m.using[0].IsBuilding() {
		return source.Errorf(m.Where.Field("joint").Name(), "a building's parts cannot have joints").WithHint("make what moves a `model`")
	}
	name := m.name
	if copies > 0 {
		name += "-" + strconv.Itoa(copies+1)
	}
	joint, listed := m.rig.Joints.Get(m.name)
	switch {
	case m.Joint != nil && listed && joint.Where != m.Joint.Where:
		return source.Errorf(m.Joint.Where, "the part %q also has a joint under `joints`", m.name).WithHint("keep one of the two")
	case m.Joint != nil:
		joint = *m.Joint
	case !listed:
		return nil
	}
	if !slices.Contains(m.rig.Joints.Names(), name) {
		m.rig.Joints = append(m.rig.Joints, source.Entry[vehicle.Joint]{Name: name, Where: joint.Where, Value: joint})
	}
	group.SetJoint(joint.Moves(name))
	return nil
}

type rigParams struct {
	Prefab store.Blob
	Rig    vehicle.Definition
}

var rigStep = engine.Define("model.rig", func(t *engine.Task, p rigParams) (store.Blob, error) {
	rigged, err := prefab.Load(t.Read, p.Prefab)
	for i := range p.Rig.Clips {
		if clip := &p.Rig.Clips[i].Value; err == nil && !clip.Stored.IsZero() {
			clip.Found, err = prefab.Load(t.Read, clip.Stored)
		}
	}
	if err == nil {
		err = vehicle.Rig(rigged, p.Rig, t.Warn)
	}
	if err != nil {
		return store.Blob{}, err
	}
	return rigged.Store(t.Put)
})

// rig replaces a model's prefab with its rigged form, when it has anything to rig.
func (m *made) rig(c *project.Context, def vehicle.Definition) (err error) {
	if m.Variant != "" || !def.Wanted(m.Prefab) {
		return nil
	}
	if m.Blob, err = rigStep.Run(c, rigParams{m.Blob, def}); err != nil {
		return err
	}
	m.Prefab, err = prefab.Load(c.Read, m.Blob)
	return err
}

type poseParams struct {
	Prefab store.Blob
	Clip   int
	Time   float64
}

var poseStep = engine.Define("model.pose", func(t *engine.Task, p poseParams) (store.Blob, error) {
	model, err := prefab.Load(t.Read, p.Prefab)
	if err != nil {
		return store.Blob{}, err
	}
	return model.Posed(model.Clips[p.Clip], p.Time).Store(t.Put)
})

// posed is the model standing still at the moment that a request chooses.
func (m *made) posed(c *project.Context, r Request) (*prefab.Built, error) {
	clip, err := m.FindClip(r.Choice.Clip, r.Choice.Time, r.Where)
	if err != nil {
		return nil, err
	}
	params := poseParams{m.Blob, clip, r.Choice.Time}
	return project.Memo(c, fmt.Sprint("model.pose ", m.Use, params), func(c *project.Context) (*prefab.Built, error) {
		blob, err := poseStep.Run(c, params)
		if err != nil {
			return nil, err
		}
		posed, err := prefab.Load(c.Read, blob)
		return &prefab.Built{Use: m.Use, Blob: blob, Prefab: posed}, err
	})
}
