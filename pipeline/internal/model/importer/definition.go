package importer

import (
	"errors"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Definition is the fields of a model that is read from a file.
type Definition struct {
	File *source.Path `doc:"A glTF, GLB, FBX or OBJ file to import. With assimp installed, DAE, STL, PLY and Draco files too."`
	Settings
}

// Settings say how a file is imported.
type Settings struct {
	Scale       source.Scale         `default:"1" doc:"Multiplies the file's size: one factor, or one for each axis. An FBX file's own units count first."`
	Up          string               `default:"y" enum:"y,z" doc:"The file's upward axis. z stands up an OBJ, STL or PLY that lies on its back."`
	Turn        float64              `min:"-360" max:"360" doc:"Degrees anticlockwise, seen from above, that bring the file's front to +Z."`
	Origin      string               `default:"file" enum:"file,base,centre" doc:"Where the origin is: where the file has it, at the middle of its foot, or at its very middle."`
	Colors      string               `default:"keep" enum:"keep,bake" doc:"bake samples the file's palette texture into vertex colours, which saves a draw call in each cell."`
	Materials   source.Named[Finish] `doc:"Changes to the file's materials, each under a name, a pattern such as wood*, or a colour such as \"#4a90d9\"."`
	Collider    string               `default:"box" enum:"box,nodes,hull,mesh,none" doc:"A box round it, a box for each node, its convex hull, its very triangles, or none. Nodes named as colliders replace any but none."`
	Far         float64              `is:"positive" max:"1000" doc:"Simplifies the far form, until a vertex would be left more than this many metres from it. A file's own _LOD nodes come first."`
	TextureSize int                  `min:"1" max:"8192" doc:"The most pixels along a side of any of its textures. Larger ones are shrunk."`
}

// Fields are the names of the fields of Settings.
var Fields = []string{"scale", "up", "turn", "origin", "colors", "materials", "collider", "far", "texture_size"}

// Finish changes some of a file's triangles.
type Finish struct {
	Where    source.Where
	Material string       `is:"short" doc:"A kit's material, or a colour, to use in place of the file's."`
	Texture  *source.Path `doc:"A picture to lay on by the file's own UVs, in place of its colour."`
	Paint    string       `doc:"The paint group, through which a placement or a game recolours it."`
	Window   string       `doc:"Makes it glass, and lists each upright pane as a window of this class, to be lit at night."`
	Within   *float64     `is:"percent" min:"0" max:"1" doc:"Under a colour: how far from it a triangle's colour may be. The default is 5%."`
}

// options are Settings with every name looked up.
type options struct {
	Scale            source.Scale
	Up, Origin       string
	Turn, Far        float64
	Collider         string
	TextureSize      int
	Rules            []rule `json:",omitempty"`
	Bake, OnlyClips  bool
	SRGBVertexColors bool
}

// placing is the settings that say where the file's axes lie.
func (s Settings) placing() options { return options{Scale: s.Scale, Up: s.Up, Turn: s.Turn} }

func (s Settings) options(c *project.Context) (options, error) {
	with := s.placing()
	with.Origin, with.Collider = s.Origin, s.Collider
	with.Far, with.TextureSize = s.Far, s.TextureSize
	with.Bake = s.Colors == "bake"
	var errs []error
	for _, entry := range s.Materials.Sorted() {
		r, err := ruleOf(c, entry)
		with.Rules = append(with.Rules, r)
		errs = append(errs, err)
	}
	return with, errors.Join(errs...)
}
