package project

import (
	"iter"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/source"
)

const kitKind = "kit"

// kitEntries yields each entry of a kit by <section>/<name>.
func kitEntries(kit *source.Doc) iter.Seq2[string, *source.Node] {
	return func(yield func(string, *source.Node) bool) {
		for _, section := range kit.Root.Items {
			for _, entry := range section.Items {
				if section.Kind == source.Mapping && !yield(section.Key+"/"+entry.Key, entry) {
					return
				}
			}
		}
	}
}

// splitEntry parts kit/name. The kit is empty for a bare name.
func splitEntry(name string) (kitID, bare string) {
	if kit, bare, found := strings.Cut(name, "/"); found {
		return kitKind + "/" + kit, bare
	}
	return "", name
}

// kitsWith lists the project's kits that define name or kit/name in a section.
func (s *sources) kitsWith(section, name string) (kits []*docEntry, key string) {
	id, bare := splitEntry(name)
	key = section + "/" + bare
	for _, kit := range s.kits {
		if kit.Entries[key] != "" && (id == "" || id == kit.ID) {
			kits = append(kits, kit)
		}
	}
	return kits, key
}

// KitEntry finds name or kit/name in a section of the kits, such as "materials". The project's entry
// comes before the library's.
func (c *Context) KitEntry(section, name string, where source.Where) (*source.Node, error) {
	c.depend(Input{entryInput, section + "/" + name})
	id, bare := splitEntry(name)
	kits, _ := c.run.sources.kitsWith(section, name)
	if len(kits) == 1 {
		kit, err := kits[0].doc()
		if err != nil {
			return nil, err
		}
		return kit.Root.Get(section).Get(bare), nil
	}
	// Neither the library nor a field's default can say which of a project's kits it means, so they keep to the library.
	if len(kits) > 1 && c.authored(where) {
		first, second := strings.TrimPrefix(kits[0].ID, kitKind+"/"), strings.TrimPrefix(kits[1].ID, kitKind+"/")
		return nil, source.Errorf(where, "%q is defined by both the kits %s and %s", name, first, second).WithHint("write %s/%s or %s/%s", first, name, second, name)
	}
	for _, kit := range c.run.library.names[kitKind] {
		if other := kitKind + "/" + kit; id == "" || id == other {
			if node := c.run.library.doc(other).Root.Get(section).Get(bare); node != nil {
				return node, nil
			}
		}
	}
	if slices.ContainsFunc(c.run.sources.kits, func(kit *docEntry) bool { return kit.faulty }) {
		return nil, source.ErrReported
	}
	known := c.KitEntries(section)
	if id == "" {
		for i := range known {
			_, known[i] = splitEntry(known[i])
		}
	}
	return nil, source.Unknown(where, strings.TrimSuffix(section, "s"), name, known)
}

// authored says whether a name at some place was written in the project.
func (c *Context) authored(where source.Where) bool {
	if strings.HasPrefix(string(where), LibraryPrefix) {
		return false
	}
	doc := c.run.docNamed(where.Document())
	return doc == nil || !doc.Omits(where)
}

// KitEntries lists a section's entries as kit/name, from the project and the library, sorted.
func (c *Context) KitEntries(section string) []string {
	c.depend(Input{entriesInput, section})
	names := c.run.sources.entryNames(section)
	for _, kit := range c.run.library.names[kitKind] {
		for _, name := range c.run.library.doc(kitKind + "/" + kit).Root.Get(section).Keys() {
			names = append(names, kit+"/"+name)
		}
	}
	return sortedSet(names)
}

func (s *sources) entryNames(section string) []string {
	var names []string
	for _, kit := range s.kits {
		for _, key := range sortedKeys(kit.Entries) {
			if name, ok := strings.CutPrefix(key, section+"/"); ok {
				names = append(names, strings.TrimPrefix(kit.ID, kitKind+"/")+"/"+name)
			}
		}
	}
	return names
}

// DocumentID is the ID of the document that a place is in, whether the project's or the library's.
func DocumentID(w source.Where) string { return strings.TrimPrefix(w.Document(), LibraryPrefix) }
