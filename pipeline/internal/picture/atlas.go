package picture

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const maxFrames = 16384

type atlasDefinition struct {
	Where   source.Where
	Files   []source.Path            `doc:"Pictures to pack; * and ** match many. A frame takes its file's name, without the extension."`
	Folders bool                     `doc:"Keeps the folders in the names of frames from files, as in hero/idle."`
	Sprites []string                 `doc:"Sprites to pack, with their paint, shadow and lights layers. Several frames are named sprite-0, sprite-1 and so on."`
	Sheets  []string                 `doc:"Sheets whose items to pack, named sheet/item."`
	Tiles   *groundTiles             `doc:"Squares of ground and road for a tile game, drawn from above."`
	Pivot   [2]float64               `default:"[0.5, 0.5]" doc:"The pivot of frames from files and sheets, as fractions of the untrimmed picture."`
	Pivots  source.Named[[2]float64] `doc:"Pivots of single frames or whole animations, by name."`
	packing
	output
}

type packing struct {
	MaxSize int  `default:"2048" min:"8" max:"8192" doc:"The greatest width and height of a page."`
	Padding int  `default:"2" min:"0" max:"64" doc:"Clear pixels between frames."`
	Extrude int  `default:"0" min:"0" max:"64" doc:"How far each frame's edge is repeated outwards, so that tiles meet with no seam."`
	Trim    bool `default:"true" doc:"Leaves out each frame's clear margins."`
}

// An entry is one frame to pack.
type entry struct {
	name string
	// inFolder is set when the name starts with its file's folder.
	inFolder bool
	pivot    [2]float64
	// from names the frame's origin in messages.
	from source.Path
	packSource
}

// An atlas is packed but not encoded. Its places are in the order of its entries.
type atlas struct {
	entries []entry
	packed
}

func atlasKind() project.Kind {
	return project.Kind{
		Name: "atlas", Doc: "Many pictures packed into a few pages, with JSON for Phaser and PixiJS.",
		Definition: atlasDefinition{}, Build: buildAtlas, Picture: atlasPages,
	}
}

func buildAtlas(c *project.Context, doc *source.Doc) (wire.Asset, error) {
	def, a, err := packAtlas(c, doc)
	if err != nil {
		return wire.Asset{}, err
	}
	return a.asset(c, def.output, doc.ID)
}

// asset ships every layer.
func (a *atlas) asset(c *project.Context, o output, id string) (wire.Asset, error) {
	asset := wire.Asset{Files: map[string]wire.Ref{}, Stats: a.stats()}
	for _, role := range a.Pages[0].Layers.roles() {
		if err := a.ship(c, o.forRole(role), id, role, asset.Files); err != nil {
			return asset, err
		}
	}
	return asset, nil
}

// ship writes one layer's pages and their JSON. The roles of any other layer's files start with its own.
func (a *atlas) ship(c *project.Context, o output, name, role string, files map[string]wire.Ref) error {
	prefix := ""
	if role != imageRole {
		prefix, name = role+".", name+"."+role
	}
	pages := make([]wire.Ref, len(a.Pages))
	err := c.Each(len(pages), func(k int) (err error) {
		pages[k], err = o.ship(c, fmt.Sprintf("%s.%d", name, k), a.Pages[k].Layers[role])
		return err
	})
	if err != nil {
		return err
	}
	// The first page's JSON names the others', so it is written last.
	var others []string
	for k, page := range slices.Backward(pages) {
		sheet := a.pixi(k, page)
		if k == 0 {
			sheet.Meta.Related = others
		}
		ref, err := c.ShipJSON(fmt.Sprintf("%s.%d.pixi.json", name, k), sheet)
		if err != nil {
			return err
		}
		others = slices.Insert(others, 0, path.Base(ref.Path))
		files[fmt.Sprintf("%spage.%d", prefix, k)], files[fmt.Sprintf("%spixi.%d", prefix, k)] = page, ref
	}
	files[prefix+"atlas"], err = c.ShipJSON(name+".json", a.phaser(pages))
	return err
}

func (a *atlas) stats() wire.Stats {
	area := 0
	for _, page := range a.Pages {
		area += page.Size.X * page.Size.Y
	}
	return wire.Stats{"frames": float64(len(a.entries)), "pages": float64(len(a.Pages)), "fill": exact.Round(float64(a.Used)/float64(area), 3)}
}

func packAtlas(c *project.Context, doc *source.Doc) (def atlasDefinition, a *atlas, err error) {
	if err := doc.Decode(&def); err != nil {
		return def, nil, err
	}
	entries, err := def.entries(c)
	if err != nil {
		return def, nil, err
	}
	p := packParams{packing: def.packing}
	runs := animationsOf(entries)
	stems := slices.Sorted(maps.Keys(runs))
	for _, stem := range stems {
		p.Animations = append(p.Animations, runs[stem])
	}
	for _, e := range entries {
		p.Sources = append(p.Sources, e.packSource)
	}
	result, err := packStep.Run(c, p)
	errs := []error{err}
	for _, k := range slices.Sorted(maps.Keys(result.Refused)) {
		errs = append(errs, entries[k].from.Blame(result.Refused[k]))
	}
	if err := errors.Join(errs...); err != nil {
		return def, nil, err
	}
	for _, k := range slices.Sorted(maps.Keys(result.Doubts)) {
		c.Warn(entries[k].from.Blamed(result.Doubts[k]))
	}
	for _, stem := range stems {
		if _, together := result.pageOf(runs[stem]); !together {
			c.Warn(source.Errorf(def.Where.Field("max_size"), "the animation %q does not fit one page, so the PixiJS files leave it out", stem).
				WithHint("raise `max_size`; Phaser and the Go runtime have it as it is"))
		}
	}
	return def, &atlas{entries, result}, nil
}

// entries gathers the frames in order of name, so that the order of the lists changes nothing.
func (def *atlasDefinition) entries(c *project.Context) ([]entry, error) {
	var all []entry
	var errs []error
	add := func(more []entry, err error) { all, errs = append(all, more...), append(errs, err) }
	seen := map[string]bool{}
	for _, pattern := range def.Files {
		add(def.fileEntries(c, pattern, seen))
	}
	for k, name := range def.Sprites {
		add(spriteEntries(c, name, def.Where.Field("sprites").Index(k)))
	}
	for k, name := range def.Sheets {
		add(def.sheetEntries(c, name, def.Where.Field("sheets").Index(k)))
	}
	add(def.tileEntries(c))
	slices.SortStableFunc(all, func(a, b entry) int { return strings.Compare(a.name, b.name) })
	for k := 1; k < len(all); k++ {
		if all[k].name == all[k-1].name {
			hint := "rename one, or put them in different atlases"
			if !def.Folders && !all[k].File.IsZero() && path.Dir(all[k].from.Text) != path.Dir(all[k-1].from.Text) {
				hint = "write `folders: true` to keep the folders in the frames' names, or " + hint
			}
			errs = append(errs, source.Errorf(all[k].from.Where, "two frames are named %q: %s and %s", all[k].name, all[k-1].from.Text, all[k].from.Text).
				WithHint("%s", hint))
		}
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	if len(all) == 0 || len(all) > maxFrames {
		return nil, source.Errorf(def.Where, "the atlas has %d frames, and needs from 1 to %d", len(all), maxFrames).WithHint("list them under files, sprites, sheets or tiles")
	}
	return all, def.setPivots(all)
}

// fileEntries skips the files that an earlier pattern has matched.
func (def *atlasDefinition) fileEntries(c *project.Context, pattern source.Path, seen map[string]bool) ([]entry, error) {
	files, err := c.Glob(pattern)
	errs := []error{err}
	var entries []entry
	for _, file := range files {
		name := path.Clean(strings.ReplaceAll(file.Text, `\`, "/"))
		// A loose pattern also matches the pictures' sidecars.
		if seen[name] || len(files) > 1 && path.Ext(name) == ".json" {
			continue
		}
		seen[name] = true
		blob, err := c.File(file)
		errs = append(errs, err)
		// Cleaning from a root drops each leading "..".
		name = path.Clean("/" + name)[1:]
		name = strings.TrimSuffix(name, path.Ext(name))
		if !def.Folders {
			name = path.Base(name)
		}
		entries = append(entries, entry{name: name, inFolder: def.Folders, pivot: def.Pivot, from: file, packSource: packSource{File: blob}})
	}
	return entries, errors.Join(errs...)
}

func spriteEntries(c *project.Context, name string, where source.Where) ([]entry, error) {
	doc, err := namedSprite(c, name, where)
	if err != nil {
		return nil, err
	}
	s, err := makeSprite(c, doc, 1)
	if err != nil {
		return nil, err
	}
	entries := make([]entry, len(s.Data.Frames))
	for k, frame := range s.Data.Frames {
		pivot := [2]float64{exact.Round(frame.Pivot[0]/float64(frame.Width), 4), exact.Round(frame.Pivot[1]/float64(frame.Height), 4)}
		entries[k] = entry{name: name, pivot: pivot, from: source.Path{Text: doc.ID, Where: where}, packSource: packSource{Layers: s.Layers, Part: rectangle(frame.Rect)}}
		if len(entries) > 1 {
			entries[k].name = fmt.Sprintf("%s-%d", name, k)
		}
	}
	return entries, nil
}

func (def *atlasDefinition) sheetEntries(c *project.Context, name string, where source.Where) ([]entry, error) {
	items, err := namedItems(c, name, where)
	if err != nil {
		return nil, err
	}
	entries := make([]entry, len(items))
	for k, it := range items {
		from := source.Path{Text: "sheet/" + name + "/" + it.Name, Where: where}
		entries[k] = entry{name: name + "/" + it.Name, pivot: def.Pivot, from: from, packSource: packSource{Layers: layers{imageRole: it.Pixels}, Part: image.Rectangle{Max: it.Bounds.Size()}}}
	}
	return entries, nil
}

// setPivots lets a frame's own pivot win over its animation's.
func (def *atlasDefinition) setPivots(entries []entry) error {
	known := map[string]bool{}
	for k, e := range entries {
		stem, _ := e.numbered()
		for _, name := range []string{stem, e.name} {
			known[name] = true
			if pivot, found := def.Pivots.Get(name); found {
				entries[k].pivot = pivot
			}
		}
	}
	var errs []error
	for _, pivot := range def.Pivots {
		if !known[pivot.Name] {
			errs = append(errs, source.Unknown(pivot.Where.Name(), "frame", pivot.Name, slices.Sorted(maps.Keys(known))))
		}
	}
	return errors.Join(errs...)
}
