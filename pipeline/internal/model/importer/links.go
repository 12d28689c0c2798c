package importer

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/model/importer/assimp"
	"github.com/kiln/kiln/pipeline/internal/model/importer/gltf"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// files are a model file and those that it names.
type files struct {
	File store.Blob
	// Linked is by each name as the file spells it, and lacks those that were not found.
	Linked map[string]store.Blob
}

func (f files) input(t *engine.Task) (scene.Input, error) {
	data, err := t.Read(f.File)
	open := func(link string) ([]byte, error) {
		if blob, found := f.Linked[link]; found {
			return t.Read(blob)
		}
		return nil, fmt.Errorf("%s: %w", link, fs.ErrNotExist)
	}
	return scene.Input{Data: data, Open: open, Budget: scene.NewBudget(t.Context())}, err
}

type linksParams struct {
	files
	// Ending is that of the file's name.
	Ending string
}

type linksResult struct {
	Links []scene.Link
	// Foreign names the format of a file that assimp must convert.
	Foreign string `json:",omitempty"`
}

// maxLinks is the most files that one may name.
const maxLinks = 4096

var linksStep = engine.Define("imported.links", func(t *engine.Task, p linksParams) (result linksResult, err error) {
	in, err := p.input(t)
	if err != nil {
		return result, err
	}
	if result.Foreign = assimp.FormatOf(in.Data, p.Ending); result.Foreign != "" {
		return result, nil
	}
	format, err := formatOf(in.Data)
	if err != nil {
		return result, err
	}
	if gltf.NeedsDraco(in.Data) {
		result.Foreign = assimp.GLTF
	}
	if result.Links, err = format.Links(in); len(result.Links) > maxLinks {
		return result, scene.TooMany("linked files", maxLinks)
	}
	return result, damaged(t, err)
})

type convertParams struct {
	files
	Format, Version string
}

// convertStep is in no module, so that it runs on the machine whose assimp was asked for its version.
var convertStep = engine.Define("imported.assimp", func(t *engine.Task, p convertParams) (store.Blob, error) {
	in, err := p.input(t)
	if err == nil && p.Format == assimp.GLTF {
		in.Data, err = gltf.SelfContained(in)
	}
	if err == nil {
		in.Data, err = assimp.Convert(t.Context(), in.Data, p.Format)
	}
	if err != nil {
		return store.Blob{}, damaged(t, err)
	}
	return t.Put(in.Data)
})

// A gatherer finds the files that one names.
type gatherer struct {
	c    *project.Context
	file source.Path
	linksParams
	// whole is set unless only the needed files are wanted.
	whole bool
	// converted names the format that assimp has turned into File.
	converted string
	sought    map[string]bool
}

// gather reads a file and those that it names. It also gives the format, if that had to be converted.
func gather(c *project.Context, file source.Path, whole bool) (found files, converted string, err error) {
	g := &gatherer{c: c, file: file, whole: whole, sought: map[string]bool{}}
	g.Ending, g.Linked = path.Ext(file.Text), map[string]store.Blob{}
	g.File, err = c.File(file)
	for more := true; more && err == nil; {
		more, err = g.follow()
	}
	return g.files, g.converted, err
}

// follow takes one round of links, and reports whether what it found may name more.
func (g *gatherer) follow() (more bool, err error) {
	result, err := linksStep.Run(g.c, g.linksParams)
	errs := []error{err}
	for _, link := range result.Links {
		if g.sought[link.Name] || !g.whole && !link.Needed {
			continue
		}
		g.sought[link.Name] = true
		link.Relative = link.Relative && g.converted == ""
		found, err := g.find(link)
		errs = append(errs, g.file.Blame(err))
		more = more || found && link.NamesMore
	}
	if err := errors.Join(errs...); err != nil || result.Foreign == "" || g.converted != "" {
		return more, err
	}
	return true, g.convert(result.Foreign)
}

func (g *gatherer) convert(format string) error {
	tool, err := g.c.Tool(assimp.Program)
	if err != nil {
		what := strings.ToUpper(format) + " files"
		if format == assimp.GLTF {
			what = "meshes in " + gltf.Draco
		}
		return source.Fault("Kiln reads %s with assimp, and %v", what, err).
			WithHint("install it with `apt install assimp-utils` or `brew install assimp`, or export the model as FBX, OBJ, or glTF without Draco")
	}
	g.File, err = convertStep.Run(g.c, convertParams{g.files, format, tool.Version})
	g.converted, g.Ending = format, ""
	return err
}

// scheme matches the start of a web address, and a Windows drive too.
var scheme = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9+.-]*:`)

// find reads a link from where it says, or else by its name from near the file.
func (g *gatherer) find(link scene.Link) (found bool, err error) {
	names := []string{strings.ReplaceAll(link.Name, `\`, "/")}
	// Some exporters leave a % in a name unescaped.
	if plain, err := url.PathUnescape(names[0]); err == nil && plain != names[0] {
		names = append(names, plain)
	}
	at, found := g.locate(names, !link.Needed)
	if !found {
		at = g.c.Beside(g.file, names[len(names)-1])
		_, strays := g.c.Resolve(at)
		switch {
		case link.Relative && scheme.MatchString(link.Name):
			return false, source.Fault("it names %s, which is not a relative path", link.Name).WithHint("export it as one .glb, or with its files beside it")
		case !link.Needed && (!link.Relative || strays == nil):
			return false, nil
		}
	}
	blob, err := g.c.File(at)
	g.Linked[link.Name] = blob
	return found, err
}

// nearby are the places that a picture is looked for, in order: beside the file, below it, and beside its folder.
var nearby = []struct{ folder, within string }{{".", ""}, {".", "**/"}, {"..", ""}, {"..", "*/"}}

// pictureEndings are tried when a pack ships its textures in another format than its models name.
const pictureEndings = ".{[pP][nN][gG],[jJ][pP][gG],[jJ][pP][eE][gG],[tT][gG][aA]}"

func (g *gatherer) locate(names []string, byName bool) (at source.Path, found bool) {
	for _, name := range names {
		at = g.c.Beside(g.file, name)
		if _, err := g.c.Resolve(at); err == nil && !scheme.MatchString(name) && g.c.Exists(at) && !strings.HasSuffix(name, "/") {
			return at, true
		}
	}
	name := scene.BaseName(names[len(names)-1])
	if !byName || name == "" {
		return at, false
	}
	patterns := []string{literal(name, true)}
	if ending := path.Ext(name); !strings.EqualFold(ending, ".mtl") {
		patterns = append(patterns, literal(strings.TrimSuffix(name, ending), true)+pictureEndings)
	} else {
		// A renamed OBJ still names its old MTL, which was renamed with it.
		patterns = append(patterns, literal(strings.TrimSuffix(path.Base(g.file.Text), path.Ext(g.file.Text))+ending, true))
	}
	for _, pattern := range patterns {
		for _, place := range nearby {
			at = g.c.Beside(g.file, place.folder)
			if _, err := g.c.Resolve(at); err != nil {
				continue
			}
			at.Text = literal(at.Text, false) + "/" + place.within + pattern
			// A pattern that matches nothing is only a place where the file is not.
			if matches, _ := g.c.Glob(at); len(matches) > 0 && g.c.Exists(matches[0]) {
				return g.choose(name, matches), true
			}
		}
	}
	return at, false
}

// choose takes the first of the files found for a name, and says so unless it is plainly the one.
func (g *gatherer) choose(name string, matches []source.Path) source.Path {
	if len(matches) > 1 || !strings.EqualFold(path.Base(matches[0].Text), name) {
		g.c.Warn(source.Errorf(g.file.Where, "%s: %s stands in for %s", g.file.Text, matches[0].Text, name).WithHint("put a file of that name beside the model"))
	}
	return matches[0]
}

// literal is a pattern that matches only some text, in any letter case if asked.
func literal(text string, anyCase bool) string {
	var pattern strings.Builder
	for _, r := range norm.NFC.String(text) {
		switch lower, upper := unicode.ToLower(r), unicode.ToUpper(r); {
		case anyCase && lower != upper:
			pattern.WriteString("[" + string(lower) + string(upper) + "]")
		case strings.ContainsRune("*?[]{}", r):
			// A pattern here has no way to escape these.
			pattern.WriteByte('?')
		default:
			pattern.WriteRune(r)
		}
	}
	return pattern.String()
}
