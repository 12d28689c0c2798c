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

// library is the embedded sources. A folder is named for its kind, as kits is for kit, and each file for its one
// document. So only the files that a project uses are ever parsed.
type library struct {
	folders map[string]fs.FS
	docs    map[string]func() *source.Doc
	// names are sorted, by kind.
	names map[string][]string
}

func newLibrary(folders map[string]fs.FS, kinds []string) *library {
	l := &library{folders, map[string]func() *source.Doc{}, map[string][]string{}}
	for folder, files := range folders {
		kind := strings.TrimSuffix(folder, "s")
		found, _ := fs.Glob(files, "*.yaml")
		for _, file := range found {
			name := strings.TrimSuffix(file, ".yaml")
			l.names[kind] = append(l.names[kind], name)
			l.docs[kind+"/"+name] = sync.OnceValue(func() *source.Doc {
				// Mistakes are ignored: the sample project builds the same files as its own, and reports them there.
				text, _ := fs.ReadFile(files, file)
				docs, _ := source.Parse(source.File{Name: LibraryPrefix + folder + "/" + file, Bytes: text, Kinds: kinds, Prefix: LibraryPrefix})
				return append(docs, nil)[0]
			})
		}
		slices.Sort(l.names[kind])
	}
	return l
}

func (l *library) doc(id string) *source.Doc {
	if parse := l.docs[id]; parse != nil {
		return parse()
	}
	return nil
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
	names := slices.Concat(c.run.sources.names(kind), c.run.library.names[kind])
	return sortedSet(names)
}

// IDs lists the project's own documents, sorted. It is for commands: an asset must not depend on it.
func (c *Context) IDs() []string { return sortedKeys(c.run.sources.docs) }
