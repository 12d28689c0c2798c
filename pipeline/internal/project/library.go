package project

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// LibraryPrefix starts the Where and the file name of whatever the embedded library defines.
const LibraryPrefix = "library:"

// library is the embedded sources. Each folder is parsed when a name is first looked for in it.
type library struct {
	folders map[string]fs.FS
	docs    map[string]func() map[string]*source.Doc
}

func newLibrary(folders map[string]fs.FS, kinds []string) *library {
	l := &library{folders, map[string]func() map[string]*source.Doc{}}
	for name, folder := range folders {
		l.docs[name] = sync.OnceValue(func() map[string]*source.Doc { return parseFolder(name, folder, kinds) })
	}
	return l
}

// parseFolder ignores mistakes: the sample project builds the same files as its own, and reports them there.
func parseFolder(name string, folder fs.FS, kinds []string) map[string]*source.Doc {
	docs := map[string]*source.Doc{}
	files, _ := fs.Glob(folder, "*.yaml")
	for _, file := range files {
		text, _ := fs.ReadFile(folder, file)
		parsed, _ := source.Parse(source.File{Name: LibraryPrefix + name + "/" + file, Bytes: text, Kinds: kinds, Prefix: LibraryPrefix})
		for _, doc := range parsed {
			docs[doc.ID] = doc
		}
	}
	return docs
}

// ofKind gives the documents of the folder that is named for a kind: kits for kit.
func (l *library) ofKind(kind string) map[string]*source.Doc {
	if docs := l.docs[kind+"s"]; docs != nil {
		return docs()
	}
	return nil
}

func (l *library) doc(id string) *source.Doc {
	kind, _, _ := strings.Cut(id, "/")
	return l.ofKind(kind)[id]
}

func (l *library) text(file string) ([]byte, error) {
	folder, name, _ := strings.Cut(strings.TrimPrefix(file, LibraryPrefix), "/")
	return fs.ReadFile(l.folders[folder], name)
}

// Doc finds a document in the project or, failing that, in the library.
func (c *Context) Doc(kind, name string) (*source.Doc, bool) {
	id := kind + "/" + name
	c.depend(Input{docInput, id})
	if entry := c.run.sources.docs[id]; entry != nil {
		doc, err := entry.doc()
		c.run.noteLoss(err)
		return doc, err == nil
	}
	doc := c.run.library.doc(id)
	return doc, doc != nil
}

// Names lists the documents of a kind, in the project and the library, sorted.
func (c *Context) Names(kind string) []string {
	c.depend(Input{namesInput, kind})
	names := c.run.sources.names(kind)
	for _, doc := range c.run.library.ofKind(kind) {
		names = append(names, doc.Name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// IDs lists the project's own documents, sorted. It is for commands: an asset must not depend on it.
func (c *Context) IDs() []string { return sortedKeys(c.run.sources.docs) }
