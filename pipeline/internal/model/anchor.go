package model

import (
	"encoding/json"
	"errors"
	"strconv"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// anchors places some anchors on the sheet's parts. The copies of one are numbered from its second.
func (s *sheet) anchors(written source.Named[source.Later[Anchor]]) (anchors []wire.Anchor, err error) {
	var errs []error
	for _, entry := range written.Sorted() {
		copies, err := s.anchor(entry.Value)
		for i, anchor := range copies {
			anchor.Name = s.prefix + entry.Name
			if i > 0 {
				anchor.Name += "-" + strconv.Itoa(i+1)
			}
			anchors = append(anchors, anchor)
		}
		errs = append(errs, err)
	}
	return anchors, errors.Join(errs...)
}

func (s *sheet) anchor(written source.Later[Anchor]) (copies []wire.Anchor, err error) {
	var siting Siting
	if err := source.Decode(only(written.Node, sitingFields...), s.scope, &siting); err != nil {
		return nil, err
	}
	seats, err := s.seats(siting)
	if err != nil {
		return nil, err
	}
	for _, seat := range seats {
		def, err := written.Decode(seat.scope(s.scope))
		if err != nil {
			return nil, err
		}
		var group assembly.Group
		group.Anchors = []wire.Anchor{{Kind: def.Kind, Turn: def.Turn, Data: json.RawMessage(def.Data)}}
		if _, err := seat.put(&group, def.At, geom.Identity(), def.Where); err != nil {
			return nil, err
		}
		copies = append(copies, group.Anchors...)
	}
	return copies, nil
}
