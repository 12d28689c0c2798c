package picture

import (
	"encoding/json"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/picture/decal"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/source"
)

type sheetDefinition struct {
	Where source.Where
	input
	Names   []string `doc:"The items' names, in reading order. Items past the end of the list are numbered from 1."`
	Regions int      `default:"4" min:"0" max:"16" doc:"The most recolourable colour regions that an item may have."`
	Join    float64  `min:"0" doc:"Pieces at most this many pixels apart are one item, such as the letters of a word."`
	output
	Data source.Data `doc:"Free data for the game."`
}

// An item is one thing cut from a sheet, before encoding.
type item struct {
	Name      string `json:",omitempty"`
	Bounds    image.Rectangle
	Pixels    store.Blob
	RegionMap store.Blob `json:",omitzero"`
	Regions   []wire.SheetRegion
}

// read gives no map for an item that has no regions.
func (it item) read(from blobs) (picture, regionMap *image.NRGBA, err error) {
	if picture, err = readPixels(from, it.Pixels); err == nil && !it.RegionMap.IsZero() {
		regionMap, err = readPixels(from, it.RegionMap)
	}
	return picture, regionMap, err
}

func sheetKind() project.Kind {
	return project.Kind{
		Name: "sheet", Doc: "A page of decals or icons, cut into items that can be recoloured.",
		Definition: sheetDefinition{}, Build: buildSheet, Picture: contactSheet,
		Wanted: func(_ *project.Context, doc *source.Doc) ([]project.Wanted, error) {
			var def sheetDefinition
			err := doc.Decode(&def)
			return def.wanted(def.File, doc.Name), err
		},
	}
}

func buildSheet(c *project.Context, doc *source.Doc) (wire.Asset, error) {
	var def sheetDefinition
	if err := doc.Decode(&def); err != nil {
		return wire.Asset{}, err
	}
	items, err := itemsOf(c, doc)
	if err != nil {
		return wire.Asset{}, err
	}
	sheet := wire.Sheet{Items: make([]wire.SheetItem, len(items)), Data: json.RawMessage(def.Data)}
	err = c.Each(len(items), func(k int) (err error) {
		sheet.Items[k], err = items[k].ship(c, def.output, doc.ID+"/"+items[k].Name)
		return err
	})
	if err != nil {
		return wire.Asset{}, err
	}
	ref, err := c.ShipJSON(doc.ID+".json", sheet)
	return wire.Asset{Files: map[string]wire.Ref{"data": ref}, Stats: wire.Stats{"items": float64(len(items))}}, err
}

func (it item) ship(c *project.Context, o output, name string) (shipped wire.SheetItem, err error) {
	shipped = wire.SheetItem{Name: it.Name, Rect: rectOf(it.Bounds), Regions: it.Regions}
	if shipped.Image, err = o.ship(c, name, it.Pixels); err != nil || it.RegionMap.IsZero() {
		return shipped, err
	}
	regionMap, err := o.lossless().ship(c, name+".regions", it.RegionMap)
	shipped.RegionMap = &regionMap
	return shipped, err
}

// itemsOf cuts a sheet and names its items.
func itemsOf(c *project.Context, doc *source.Doc) ([]item, error) {
	return project.Memo(c, "items of "+doc.ID, func(c *project.Context) ([]item, error) {
		var def sheetDefinition
		if err := doc.Decode(&def); err != nil {
			return nil, err
		}
		cut, kept, err := def.load(c, def.Where)
		if err != nil {
			return nil, err
		}
		split, err := splitStep.Run(c, splitParams{cut.Pixels, kept, def.Join, def.Regions})
		if err != nil {
			return nil, def.File.Blame(err)
		}
		items := slices.Clone(split.Items)
		return items, def.name(c, items)
	})
}

func (def *sheetDefinition) name(c *project.Context, items []item) error {
	where := def.Where.Field("names")
	if len(def.Names) > 0 && len(def.Names) != len(items) {
		miscount := source.Errorf(where, "%s has %d items, and there are %d names", def.File.Text, len(items), len(def.Names)).
			WithHint("`kiln render` shows how it was cut; `join` keeps pieces together, and items that touch need a gap")
		if len(def.Names) > len(items) {
			return miscount
		}
		c.Warn(miscount)
	}
	taken := map[string]bool{}
	for k := range items {
		if items[k].Name = strconv.Itoa(k + 1); k < len(def.Names) {
			items[k].Name = def.Names[k]
		}
		name := items[k].Name
		if taken[name] || name == "" || strings.Contains(name, "/") {
			return source.Errorf(where.Index(k), "%q cannot name item %d", name, k+1).WithHint("give each item a name of its own, with no slash")
		}
		taken[name] = true
	}
	return nil
}

// namedItems cuts a sheet that another recipe names.
func namedItems(c *project.Context, sheet string, where source.Where) ([]item, error) {
	doc, found := c.Doc("sheet", sheet)
	if !found {
		return nil, source.Unknown(where, "sheet", sheet, c.Names("sheet"))
	}
	return itemsOf(c, doc)
}

func namedItem(c *project.Context, use string, where source.Where) (item, error) {
	sheet, name, ok := strings.Cut(use, "/")
	if !ok {
		return item{}, source.Errorf(where, "%q does not say which sheet the decal is on", use).WithHint("write sheet/item")
	}
	items, err := namedItems(c, sheet, where)
	if err != nil {
		return item{}, err
	}
	names := make([]string, len(items))
	for k := range items {
		names[k] = items[k].Name
	}
	if k := slices.Index(names, name); k >= 0 {
		return items[k], nil
	}
	return item{}, source.Unknown(where, "item", name, names)
}

type splitParams struct {
	Pixels  store.Blob
	Kept    image.Rectangle
	Join    float64
	Regions int
}

type splitResult struct {
	Items []item
}

var splitStep = engine.Define("picture.split", func(t *engine.Task, p splitParams) (result splitResult, err error) {
	sheet, err := readKept(t, p.Pixels, p.Kept)
	if err != nil {
		return result, err
	}
	if pixels.Crop(sheet, p.Kept).Opaque() {
		return splitResult{}, source.Fault("the sheet has no transparency to part its items").
			WithHint("add `key` with the colour of its backdrop")
	}
	pieces, err := decal.Split(sheet, p.Join)
	if err != nil {
		return splitResult{}, source.Fault("%v", err).WithHint("clean the backdrop, or raise `join`")
	}
	if len(pieces) == 0 {
		return splitResult{}, source.Fault("the sheet has no items").WithHint("check the file and its crop")
	}
	for _, piece := range pieces {
		it, err := storeItem(t, piece, p.Regions)
		if err != nil {
			return result, err
		}
		result.Items = append(result.Items, it)
	}
	return result, nil
})

func storeItem(t *engine.Task, piece decal.Item, mostRegions int) (it item, err error) {
	it.Bounds = piece.Bounds
	if it.Pixels, err = putPixels(t, piece.Picture); err != nil || mostRegions == 0 {
		return it, err
	}
	regions, regionMap := decal.Regions(piece.Picture, mostRegions)
	for _, region := range regions {
		it.Regions = append(it.Regions, wire.SheetRegion{Color: region.Color.Hex(), Share: exact.Round(region.Share, 3)})
	}
	it.RegionMap, err = putPixels(t, regionMap)
	return it, err
}
