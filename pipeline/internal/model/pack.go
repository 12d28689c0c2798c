package model

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/model/importer"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Pack is a kit's `import`: a model for each file that matches, named as the file is without its ending.
type Pack struct {
	Files source.Path `is:"required" doc:"A pattern such as cars/*.glb. An entry of the kit's models with the name of a file changes that one model."`
	importer.Settings
	Rigging
}

// A pack is a Pack with its files found.
type pack struct {
	kit  *source.Doc
	node *source.Node
	Pack
	// files are by the name of their model.
	files map[string][]source.Path
}

// packNames lists the kits that import a pack, and depends on no other kit.
func packNames(c *project.Context) (names []string) {
	for _, entry := range c.KitEntries(importer.PackField) {
		name, _, _ := strings.Cut(entry, "/")
		names = append(names, name)
	}
	return slices.Compact(names)
}

func readPack(c *project.Context, name string) (*pack, error) {
	return project.Memo(c, "model.pack "+name, func(c *project.Context) (*pack, error) {
		doc, found := c.Doc("kit", name)
		if !found {
			return nil, source.ErrReported
		}
		p := &pack{kit: doc, node: doc.Root.Get(importer.PackField), files: map[string][]source.Path{}}
		if p.node.Kind != source.Mapping || len(p.node.Items) == 0 {
			return nil, source.Errorf(p.node.Where(), "import needs the field \"files\"").WithHint(`write it as import: {files: "cars/*.glb"}`)
		}
		if err := source.Decode(p.node, source.NewScope(0).Keyed(doc.ID), &p.Pack); err != nil {
			return nil, err
		}
		files, err := c.Glob(p.Files)
		for _, file := range files {
			// A pattern such as cars/* also matches what the models name.
			if base := path.Base(file.Text); len(files) == 1 || importer.NamesModel(base) {
				name := strings.TrimSuffix(base, path.Ext(base))
				p.files[name] = append(p.files[name], file)
			}
		}
		if err == nil && len(p.files) == 0 {
			err = source.Errorf(p.Files.Where, "%s matches no model file", p.Files.Text).WithHint("end the pattern with .glb, .gltf, .fbx or .obj")
		}
		return p, err
	})
}

// checkPack imports no file. It reads only as many as it takes to find each material that the settings name.
func checkPack(c *project.Context, node *source.Node) error {
	p, err := readPack(c, strings.TrimPrefix(project.DocumentID(node.Where()), "kit/"))
	if err != nil {
		return err
	}
	var files []source.Path
	for _, name := range slices.Sorted(maps.Keys(p.files)) {
		files = append(files, p.files[name]...)
	}
	return importer.CheckShared(c, p.Settings, files)
}

// PackModels lists the models of every pack, as kit/name.
func PackModels(c *project.Context) (uses []string) {
	for _, kit := range packNames(c) {
		if p, err := readPack(c, kit); err == nil {
			for _, name := range slices.Sorted(maps.Keys(p.files)) {
				uses = append(uses, kit+"/"+name)
			}
		}
	}
	return uses
}

// findPack finds the pack that has a file for name or kit/name, or gives nil. The library never means a pack's model.
func findPack(c *project.Context, use string, where source.Where) (found *pack, name string, err error) {
	if fromLibrary(where) {
		return nil, "", nil
	}
	kit, name, inKit := strings.Cut(use, "/")
	if !inKit {
		name = use
	}
	for _, other := range packNames(c) {
		if inKit && other != kit {
			continue
		}
		p, err := readPack(c, other)
		switch {
		case err != nil:
			return nil, "", err
		case p.files[name] == nil:
		case found != nil:
			return nil, "", source.Errorf(where, "%q is imported by both the kits %s and %s", name, found.kit.Name, other).WithHint("write %s/%s", other, name)
		default:
			found = p
		}
	}
	return found, name, nil
}

// family is one of the pack's models, with the kit's own entry of that name, if it has one, laid over the shared settings.
func (p *pack) family(c *project.Context, name string, own *source.Node) (*Family, error) {
	files := p.files[name]
	if len(files) > 1 {
		return nil, source.Errorf(p.Files.Where, "both %s and %s would be the model %q", files[0].Text, files[1].Text, name).
			WithHint("narrow the pattern, or give the kit a model of that name with a `file`")
	}
	root := p.node.With([]string{"file"}, p.node.Get("files").Literal(files[0].Text)).Without([]string{"files"})
	if own != nil {
		root = layOver(own, root)
	}
	return readFamily(c, p.kit.ID+"/"+name, name, root)
}
