package preview

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/render"
)

// Viewpoint places the camera. With nothing set, it looks down on the front right of the whole asset.
type Viewpoint struct {
	// View is a key of render.Views, which is drawn without perspective.
	View string
	// Turn carries the camera anticlockwise around the asset, or turns it on the spot at a spawn.
	Turn float64
	// Eye or Spawn fixes the camera. It faces Target, or else the middle of the asset or the spawn's way.
	Eye, Target *geom.Vec3
	Spawn       string
	// Field is the vertical field of view, in degrees.
	Field float64
}

const (
	eyeHeight = 1.7
	// A long lens keeps a model's uprights nearly upright. A fixed camera sees as a player does.
	longField, playerField = 22, 55
)

var (
	modelAngle = render.Angle{Yaw: 33, Pitch: 24}
	levelAngle = render.Angle{Yaw: 28, Pitch: 36}
)

func (v Viewpoint) camera(scene *prefab.Scene) (render.Camera, error) {
	switch {
	case v.Spawn != "":
		return v.fromSpawn(scene)
	case v.Eye != nil:
		return v.from(*v.Eye, boundsOf(scene).Centre())
	}
	camera := render.Camera{Angle: modelAngle, Field: cmp.Or(v.Field, longField)}
	if angle, named := render.Views[v.View]; named {
		camera = render.Camera{Angle: angle, Field: v.Field}
	} else if scene.Level != nil {
		camera.Angle = levelAngle
	}
	camera.Yaw += v.Turn
	return camera, nil
}

func (v Viewpoint) from(eye, target geom.Vec3) (render.Camera, error) {
	if v.Target != nil {
		target = *v.Target
	}
	if target == eye {
		return render.Camera{}, errors.New("the camera's eye and its target are the same point")
	}
	camera := render.LookAt(eye, target, cmp.Or(v.Field, playerField))
	camera.Yaw += v.Turn
	return camera, nil
}

func (v Viewpoint) fromSpawn(scene *prefab.Scene) (render.Camera, error) {
	if scene.Level == nil || len(scene.Level.Spawns) == 0 {
		return render.Camera{}, errors.New("it has no spawns to look from")
	}
	var names []string
	for _, spawn := range scene.Level.Spawns {
		if spawn.Name == v.Spawn {
			eye := geom.V3(spawn.At).Add(geom.Vec3{Y: eyeHeight})
			// Looking a little upwards trades bare ground for roofs.
			return v.from(eye, eye.Add(geom.Vec2{Z: 1}.Turned(spawn.Turn).Up(0.1)))
		}
		names = append(names, spawn.Name)
	}
	return render.Camera{}, fmt.Errorf("it has no spawn %q; its spawns are %s", v.Spawn, strings.Join(names, ", "))
}

func boundsOf(scene *prefab.Scene) geom.Bounds {
	bounds, known := geom.NoBounds(), map[*prefab.Prefab]geom.Bounds{}
	for _, instance := range scene.Instances {
		if instance.Backdrop {
			continue
		}
		if _, ok := known[instance.Prefab]; !ok {
			known[instance.Prefab] = instance.Prefab.Bounds()
		}
		bounds = bounds.Union(known[instance.Prefab].Transformed(instance.Transform))
	}
	return bounds
}
