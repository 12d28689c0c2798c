package model

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// usualLot is the lot of a building that takes one as its footprint, where neither a block nor its own `lot` gives one.
var usualLot = [2]float64{16, 14}

// onLot adds a request's lot to its arguments, if the variant has any use for one.
func (v variant) onLot(c *project.Context, args arguments, lot *building.Lot) (arguments, error) {
	if lot == nil {
		return args, nil
	}
	if alone, _ := v.draft(c, arguments{}); alone == nil || !alone.TookLot {
		return args, nil
	}
	key, err := json.Marshal(lot)
	args.lot = lot
	args.key += string(key)
	return args, err
}

// withOffers adds each offered param that the family has, unless the request gives it already.
func (f *Family) withOffers(r Request) source.Params {
	params := slices.Clip(r.Params)
	for _, offer := range r.Offers {
		if slices.Contains(f.paramNames(), offer.Name) && !slices.Contains(r.Params.Names(), offer.Name) {
			params = append(params, offer)
		}
	}
	return params
}

// Offer is a param for Request.Offers.
func Offer(name string, number float64) source.Params { return source.Params{value(name, number)} }

// footprint draws the part's ground plan, and gives the lot that names its walls if it takes one.
func (m *partBuilder) footprint(bay float64) (geom.Polygon, *building.Lot, error) {
	if m.Footprint.Shape != "lot" {
		polygon, err := m.Footprint.Polygon(bay)
		return polygon, nil, err
	}
	m.tookLot = true
	whole := m.givenLot
	if whole == nil {
		whole = &building.Lot{Outline: geom.RectangleAround(geom.Vec2{}, geom.V2(cmp.Or(m.ownLot, usualLot)))}
	}
	return m.Footprint.Take(whole)
}
