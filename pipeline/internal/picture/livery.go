package picture

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/picture/decal"
	"github.com/kiln/kiln/pipeline/internal/picture/livery"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const maxMarks = 64

type liveryDefinition struct {
	Where   source.Where
	Paint   *source.Color      `is:"short" doc:"The base paint. The default is the factory colour."`
	Stripes []stripeDefinition `doc:"Stripes, in the order they are painted."`
	Decals  []decalDefinition  `doc:"Decals, laid over the stripes in order."`
	Number  *numberDefinition  `doc:"A race number, on top of everything."`
}

type stripeDefinition struct {
	Where   source.Where
	Color   source.Color `is:"required,short" doc:"The stripe's colour."`
	Slot    string       `default:"side" doc:"The slot that it runs along."`
	At      float64      `default:"0.5" is:"percent" min:"0" max:"1" doc:"Where its middle lies, from the slot's top (0) to its bottom (1). On the hood it runs to the nose, and this goes across."`
	Width   float64      `default:"0.2" is:"percent,positive" max:"1" doc:"Its width, as a fraction of the slot."`
	Upright *bool        `doc:"Runs it down the slot instead of along it. That is the default on the hood."`
}

type placeDefinition struct {
	Slot string     `default:"door" doc:"The slot: door, rear, front, side or hood."`
	At   [2]float64 `default:"[0.5, 0.5]" min:"-1" max:"2" doc:"Its centre, from the slot's top left (0, 0) to its bottom right (1, 1)."`
	Size float64    `default:"0.9" is:"percent" min:"0.01" max:"10" doc:"Its size. At 1 it just fits the slot."`
}

type decalDefinition struct {
	Where source.Where
	Use   string `is:"required,short" doc:"An item of a sheet, as sheet/item."`
	placeDefinition
	Colors []source.Color `doc:"New colours for the item's regions, largest region first."`
}

type numberDefinition struct {
	Where source.Where
	Text  string `is:"required,short" doc:"From one to three digits."`
	placeDefinition
	Color *source.Color `doc:"The digits' colour. The default is black on a disc, and white with none."`
	Disc  *source.Color `doc:"The colour of a disc behind the digits."`
}

// bake lays the livery over a finished sprite's image.
func (def *liveryDefinition) bake(c *project.Context, s sprite) (sprite, error) {
	if len(s.Data.Paints) == 0 {
		return s, source.Errorf(def.Where, "a livery needs a paint layer").WithHint("add `paint: {mask: …}`, or give the model's parts a paint group")
	}
	if len(def.Stripes)+len(def.Decals) > maxMarks {
		return s, source.Errorf(def.Where, "a livery can have at most %d stripes and decals", maxMarks).WithHint("draw some of them as one decal")
	}
	p := liveryParams{Image: s.Layers[imageRole], Paint: s.Layers[paintRole], Slots: map[string]wire.DecalSlot{}}
	for _, slot := range s.Data.Slots {
		p.Slots[slot.Name] = slot
	}
	if p.Livery.Paint = s.Data.Paints[0].Factory; def.Paint != nil {
		p.Livery.Paint = def.Paint.Hex()
	}
	var errs []error
	for _, stripe := range def.Stripes {
		errs = append(errs, p.checkSlot(stripe.Slot, stripe.Where))
		p.addStripe(stripe)
	}
	for _, d := range def.Decals {
		errs = append(errs, p.checkSlot(d.Slot, d.Where), p.addDecal(c, d))
	}
	if def.Number != nil {
		errs = append(errs, p.checkSlot(def.Number.Slot, def.Number.Where), p.addNumber(*def.Number))
	}
	if err := errors.Join(errs...); err != nil {
		return s, err
	}
	baked, err := liveryStep.Run(c, p)
	s.Layers, s.Data.Livery = maps.Clone(s.Layers), &p.Livery
	s.Layers[imageRole] = baked
	return s, err
}

type liveryParams struct {
	Image, Paint store.Blob
	Slots        map[string]wire.DecalSlot
	Livery       wire.Livery
	// Items holds the item of each of the livery's decals.
	Items []item
}

func (p *liveryParams) checkSlot(name string, where source.Where) error {
	if _, found := p.Slots[name]; found {
		return nil
	}
	if len(p.Slots) == 0 {
		return source.Errorf(where, "the sprite has no slots to draw in").
			WithHint("a side view needs `wheels` with paint between them, and a three-quarter view needs `match` or `hood`")
	}
	names := slices.Sorted(maps.Keys(p.Slots))
	return source.Errorf(where.Field("slot"), "the sprite has no slot %q", name).WithHint("its slots are %s", strings.Join(names, ", "))
}

func (p *liveryParams) addStripe(def stripeDefinition) {
	stripe := wire.LiveryStripe{Slot: def.Slot, Color: def.Color.Hex(), At: def.At, Width: def.Width, Upright: def.Slot == livery.HoodSlot}
	if def.Upright != nil {
		stripe.Upright = *def.Upright
	}
	p.Livery.Stripes = append(p.Livery.Stripes, stripe)
}

func (p *liveryParams) addDecal(c *project.Context, def decalDefinition) error {
	found, err := namedItem(c, def.Use, def.Where.Field("use"))
	if err != nil {
		return err
	}
	if len(def.Colors) > len(found.Regions) {
		return source.Errorf(def.Where.Field("colors"), "there are %d colours here, but %s has %d regions", len(def.Colors), def.Use, len(found.Regions)).
			WithHint("list fewer colours, or raise `regions` on the sheet; `kiln render` shows a sheet's regions")
	}
	d := wire.LiveryDecal{SlotPlace: wire.SlotPlace(def.placeDefinition), Use: def.Use}
	for _, colour := range def.Colors {
		d.Colors = append(d.Colors, colour.Hex())
	}
	p.Livery.Decals, p.Items = append(p.Livery.Decals, d), append(p.Items, found)
	return nil
}

func (p *liveryParams) addNumber(def numberDefinition) error {
	if def.Text == "" || len(def.Text) > 3 || strings.Trim(def.Text, "0123456789") != "" {
		return source.Errorf(def.Where.Field("text"), "a race number is one to three digits, not %q", def.Text).WithHint("use a decal for lettering")
	}
	number := wire.LiveryNumber{SlotPlace: wire.SlotPlace(def.placeDefinition), Text: def.Text, Color: "#ffffff"}
	if def.Disc != nil {
		number.Disc, number.Color = def.Disc.Hex(), "#000000"
	}
	if def.Color != nil {
		number.Color = def.Color.Hex()
	}
	p.Livery.Numbers = append(p.Livery.Numbers, number)
	return nil
}

// rgb reads a colour that Kiln itself wrote.
func rgb(hex string) pixels.RGB {
	colour, _ := source.ParseColor(hex)
	return pixels.RGBOf(colour)
}

var liveryStep = engine.Define("picture.livery", func(t *engine.Task, p liveryParams) (store.Blob, error) {
	picture, err := readPixels(t, p.Image)
	if err != nil {
		return store.Blob{}, err
	}
	layer, err := readPixels(t, p.Paint)
	if err != nil {
		return store.Blob{}, err
	}
	marks, err := p.marks(t)
	if err != nil {
		return store.Blob{}, err
	}
	return putPixels(t, livery.Compose(picture, layer, rgb(p.Livery.Paint), marks))
})

func (p *liveryParams) marks(t *engine.Task) ([]livery.Mark, error) {
	var marks []livery.Mark
	for _, stripe := range p.Livery.Stripes {
		marks = append(marks, livery.Stripe(p.Slots[stripe.Slot], stripe, rgb(stripe.Color)))
	}
	for k, d := range p.Livery.Decals {
		picture, regionMap, err := p.Items[k].read(t)
		if err != nil {
			return nil, err
		}
		if len(d.Colors) > 0 {
			shifts := make([]pixels.RGB, len(d.Colors))
			for r, colour := range d.Colors {
				shifts[r] = rgb(colour).Sub(rgb(p.Items[k].Regions[r].Color))
			}
			picture = decal.Recolor(picture, regionMap, shifts)
		}
		marks = append(marks, livery.Decal(p.Slots[d.Slot], d.SlotPlace, picture))
	}
	for _, number := range p.Livery.Numbers {
		var disc *pixels.RGB
		if number.Disc != "" {
			disc = new(rgb(number.Disc))
		}
		marks = append(marks, livery.Decal(p.Slots[number.Slot], number.SlotPlace, livery.Number(number.Text, rgb(number.Color), disc)))
	}
	return marks, nil
}
