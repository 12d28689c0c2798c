package project

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// sources is the table of a project's documents. A file is parsed only if it has changed since the
// last build, or when one of its documents is wanted.
type sources struct {
	settings    Settings
	settingsDoc *source.Doc
	files       map[string]*sourceFile
	docs        map[string]*docEntry
	// kits lists the kits by name.
	kits []*docEntry
}

// sourceFile is a YAML file. Its exported fields are kept from build to build.
type sourceFile struct {
	Name string
	Blob store.Blob
	Docs []*docEntry

	parse func() ([]*source.Doc, error)
	// diagnostics are the parser's. A file that has any is not kept.
	diagnostics []source.Diagnostic
}

type docEntry struct {
	ID     string
	Digest string
	// Entries holds the digest of each entry of a kit, by <section>/<name>.
	Entries map[string]string `json:",omitempty"`

	file   *sourceFile
	index  int
	faulty bool
}

func (e *docEntry) doc() (*source.Doc, error) {
	docs, err := e.file.parse()
	if err != nil {
		return nil, err
	}
	return docs[e.index], nil
}

// fingerprint stands for a document or a kit's entry. The folder counts, because paths start from it.
func (e *docEntry) fingerprint(digest string) string {
	return digest + " " + e.ID + " " + path.Dir(e.file.Name)
}

// scan reads the settings and lists the documents. An error with no position ends the build;
// the mistakes in single files are returned as diagnostics.
func (r *run) scan(earlier map[string]*sourceFile) ([]source.Diagnostic, error) {
	s := &sources{files: map[string]*sourceFile{}, docs: map[string]*docEntry{}}
	r.sources = s
	names, err := r.sourceNames()
	if err != nil {
		return nil, err
	}
	list := make([]*sourceFile, len(names))
	err = each(r.ctx, r.Jobs, len(names), func(i int) (err error) {
		list[i], err = r.readSource(names[i], earlier[names[i]])
		return err
	})
	if err != nil {
		return nil, err
	}
	var diagnostics []source.Diagnostic
	for _, file := range list {
		s.files[file.Name] = file
		diagnostics = append(diagnostics, file.diagnostics...)
		for i, entry := range file.Docs {
			entry.file, entry.index = file, i
			if first := s.docs[entry.ID]; first != nil {
				diagnostics = append(diagnostics, duplicate(first, entry)...)
				continue
			}
			s.docs[entry.ID] = entry
			if strings.HasPrefix(entry.ID, kitKind+"/") {
				s.kits = append(s.kits, entry)
			}
		}
	}
	slices.SortFunc(s.kits, func(a, b *docEntry) int { return strings.Compare(a.ID, b.ID) })
	return diagnostics, nil
}

func duplicate(first, second *docEntry) []source.Diagnostic {
	a, errA := first.doc()
	b, errB := second.doc()
	if err := errors.Join(errA, errB); err != nil {
		return source.Diagnostics(err, "")
	}
	d := source.Errorf("", "%s is defined twice", b.ID).WithHint("the first is at %s:%d; rename or remove one", a.File, a.Locate(a.Where).Line)
	d.File, d.Position = b.File, b.Locate(b.Where)
	return []source.Diagnostic{*d}
}

func (r *run) readSettings() error {
	blob, err := r.files.blob(SettingsName)
	if err != nil {
		return blame(err, source.Path{Text: SettingsName})
	}
	text, err := r.Store.Read(blob)
	if err != nil {
		return err
	}
	doc, diagnostics := source.ParseSettings(SettingsName, text)
	r.sources.settingsDoc = doc
	return errors.Join(source.Join(diagnostics), doc.Decode(&r.sources.settings))
}

// sourceNames lists the YAML files, sorted.
func (r *run) sourceNames() ([]string, error) {
	if err := r.readSettings(); err != nil {
		return nil, err
	}
	roots := r.sources.settings.Sources
	if roots == nil {
		for _, name := range defaultSources {
			// A folder that differs only in case is reported below, not passed over.
			if entries, _ := r.files.list("."); slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), name) }) {
				roots = append(roots, source.Path{Text: name, Where: r.sources.settingsDoc.Where})
			}
		}
	}
	var names []string
	var errs []error
	for _, root := range roots {
		found, err := r.files.yamlUnder(root)
		names = append(names, found...)
		errs = append(errs, blame(err, root))
	}
	return sortedSet(names), errors.Join(errs...)
}

func (f *files) yamlUnder(root source.Path) ([]string, error) {
	start, err := within(".", root)
	if err == nil {
		start, err = f.find(start)
	}
	if err != nil {
		return nil, err
	}
	if info, err := f.root.Stat(start); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return []string{start}, nil
	}
	var names []string
	err = f.walk(start, true, nil, func(name string) {
		if IsYAML(name) && name != SettingsName {
			names = append(names, name)
		}
	})
	return names, err
}

// IsYAML reports whether a file's name ends in .yaml or .yml, in any letter case.
func IsYAML(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".yaml" || extension == ".yml"
}

func (r *run) readSource(name string, earlier *sourceFile) (*sourceFile, error) {
	file := &sourceFile{Name: name}
	blob, err := r.files.blob(name)
	if fault, ok := errors.AsType[*source.Diagnostic](blame(err, source.Path{Text: name})); ok {
		fault.File, fault.Position = name, source.Position{Line: 1, Column: 1}
		file.diagnostics = []source.Diagnostic{*fault}
		return file, nil
	} else if err != nil {
		return nil, err
	}
	var diagnostics []source.Diagnostic
	file.Blob = blob
	file.parse = sync.OnceValues(func() (docs []*source.Doc, err error) {
		text, err := r.Store.Read(blob)
		if err == nil {
			docs, diagnostics = source.Parse(source.File{Name: name, Bytes: text, Kinds: r.kindNames()})
		}
		return docs, err
	})
	if earlier != nil && earlier.Blob == blob {
		file.Docs = earlier.Docs
		return file, nil
	}
	docs, err := file.parse()
	file.diagnostics = diagnostics
	for _, doc := range docs {
		entry := &docEntry{ID: doc.ID, Digest: digestOf(doc.Root), faulty: doc.Root.Faulty()}
		if doc.Kind == kitKind {
			entry.Entries = map[string]string{}
			for name, node := range kitEntries(doc) {
				entry.Entries[name] = digestOf(node)
			}
		}
		file.Docs = append(file.Docs, entry)
	}
	return file, err
}

func digestOf(n *source.Node) string { return store.Digest(n.Digest()).String()[:32] }

func (s *sources) names(kind string) []string {
	var names []string
	for id := range s.docs {
		if name, ok := strings.CutPrefix(id, kind+"/"); ok {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
