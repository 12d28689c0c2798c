package importer

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// CheckShared finds the mistakes in settings that some files share. A material need not be in each file, but
// one that is in none gets a warning. Files that cannot be read are left for whatever uses them to report.
func CheckShared(c *project.Context, s Settings, files []source.Path) error {
	with, err := s.options(c)
	if err != nil {
		return err
	}
	unseen := slices.DeleteFunc(with.Rules, func(r rule) bool { return r.Color != nil })
	var known []string
	for _, file := range files {
		if len(unseen) == 0 {
			break
		}
		found, _, err := gather(c, file, false)
		if err != nil {
			continue
		}
		names, _ := materialsStep.Run(c, found)
		known = append(known, names...)
		unseen = slices.DeleteFunc(unseen, func(r rule) bool {
			return slices.ContainsFunc(names, func(name string) bool { return r.fit(name) > 0 })
		})
	}
	for _, r := range unseen {
		c.Warn(source.Unknown(r.Where.Name(), "material", r.Name, known))
	}
	return c.Context().Err()
}

var materialsStep = engine.Define("imported.materials", func(t *engine.Task, f files) (names []string, err error) {
	in, err := f.input(t)
	if err != nil {
		return nil, err
	}
	s, err := read(in)
	if err != nil {
		return nil, err
	}
	for _, n := range s.Nodes {
		for _, mesh := range n.Meshes {
			names = append(names, tidyName(mesh.Material.Name, unnamed))
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
})
