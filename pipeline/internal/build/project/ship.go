package project

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// KitAssets makes assets of the entries in one section of the kits. Each has the ID kit/<kit>/<entry>.
type KitAssets struct {
	Section string
	Build   func(c *Context, id string, entry *source.Node) (wire.Asset, error)
}

func (r *run) kitAssets() KitAssets {
	for _, module := range r.Modules {
		if module.KitAssets.Build != nil {
			return module.KitAssets
		}
	}
	return KitAssets{}
}

func isKitEntry(id string) bool {
	return strings.HasPrefix(id, kitKind+"/") && strings.Count(id, "/") > 1
}

// Needs has another asset built beside this one, because its artifacts name that asset.
func (c *Context) Needs(id string) { c.note(func(t *trace) { t.needs = append(t.needs, id) }) }

// ownAssets lists the project's documents that are built or checked, sorted.
func (r *run) ownAssets() []string {
	return slices.DeleteFunc(sortedKeys(r.sources.docs), func(id string) bool {
		kind, _, _ := strings.Cut(id, "/")
		return r.kinds[kind].Build == nil && r.kinds[kind].Check == nil
	})
}

// shippable lists the assets that are built only when they are asked for: the library's, and the kits' entries.
func (c *Context) shippable() (ids []string) {
	for kind, names := range c.run.library.names {
		for _, name := range names {
			if c.run.kinds[kind].Build != nil {
				ids = append(ids, kind+"/"+name)
			}
		}
	}
	for _, name := range c.KitEntries(c.run.kitAssets().Section) {
		ids = append(ids, kitKind+"/"+name)
	}
	return ids
}

// Shipped lists the assets that the `ship` setting matches, sorted.
func (c *Context) Shipped() ([]string, error) {
	if len(c.Settings().Ship) == 0 {
		return nil, nil
	}
	known := sortedSet(append(c.shippable(), c.run.ownAssets()...))
	var ids []string
	var errs []error
	for _, pattern := range c.Settings().Ship {
		found := slices.DeleteFunc(slices.Clone(known), func(id string) bool { return !shipMatches(pattern.Text, id) })
		if len(found) == 0 {
			errs = append(errs, source.Unknown(pattern.Where, "asset", pattern.Text, known))
		}
		ids = append(ids, found...)
	}
	return sortedSet(ids), errors.Join(errs...)
}

// shipMatches lets the kind be left out, and takes a kit's own ID for all of its entries.
func shipMatches(pattern, id string) bool {
	_, bare, _ := strings.Cut(id, "/")
	names := []string{id, bare}
	if isKitEntry(id) {
		names = append(names, path.Dir(id))
	}
	return slices.ContainsFunc(names, func(name string) bool {
		// A malformed pattern matches nothing, and is reported as such.
		matched, _ := path.Match(pattern, name)
		return matched
	})
}

// Definition is where an asset is written, whether in the project or in the library.
func (c *Context) Definition(id string) source.Where {
	kind, name, _ := strings.Cut(id, "/")
	if doc, found := c.Doc(kind, name); found {
		return doc.Where
	}
	if entry, err := c.KitEntry(c.run.kitAssets().Section, name, ""); err == nil {
		return entry.Where()
	}
	return ""
}

// build makes the asset of an ID. It gives none for a kind that is only checked.
func (c *Context) build(id string) (*wire.Asset, error) {
	kind, name, _ := strings.Cut(id, "/")
	if isKitEntry(id) {
		maker := c.run.kitAssets()
		entry, err := c.KitEntry(maker.Section, name, "")
		if err != nil {
			return nil, err
		}
		asset, err := maker.Build(c, id, entry)
		return &asset, err
	}
	if check := c.run.kinds[kind].Check; check != nil {
		if doc, ok := c.Doc(kind, name); ok {
			return nil, check(c, doc)
		}
		return nil, source.ErrReported
	}
	asset, err := c.Asset(kind, name, "")
	return &asset, err
}
