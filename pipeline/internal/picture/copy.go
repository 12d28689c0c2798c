package picture

import (
	"path"
	"strings"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

type copyDefinition struct {
	File source.Path `is:"required" doc:"The file to ship as it is."`
}

func copyKind() project.Kind {
	return project.Kind{
		Name: "copy", Doc: "Any file, such as a font or a video, shipped under its hash.",
		Definition: copyDefinition{}, Build: buildCopy,
	}
}

func buildCopy(c *project.Context, doc *source.Doc) (wire.Asset, error) {
	var def copyDefinition
	if err := doc.Decode(&def); err != nil {
		return wire.Asset{}, err
	}
	blob, err := c.File(def.File)
	if err != nil {
		return wire.Asset{}, err
	}
	ref := c.Ship(doc.ID+strings.ToLower(path.Ext(def.File.Text)), blob)
	return wire.Asset{Files: map[string]wire.Ref{"file": ref}}, nil
}
