package extract

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
)

// jsonElement is an element as Overpass and the OpenStreetMap API write it.
type jsonElement struct {
	Type     string
	ID, Ref  int64
	Lat, Lon *float64
	Role     string
	Visible  *bool
	Tags     Tags
	Nodes    []int64
	// Geometry is there when it was asked for. A position outside the query's box is null.
	Geometry []*struct{ Lat, Lon float64 }
	Members  []jsonElement
}

// readJSON takes one element at a time, so that the limit on items holds before memory is spent.
func (e *Extract) readJSON(text []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	listed := false
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		var key json.Token
		switch key, err = decoder.Token(); {
		case err != nil:
		case key == "elements":
			listed, err = true, e.readElements(decoder)
		case key == "remark":
			err = decoder.Decode(&e.Remark)
		default:
			err = decoder.Decode(new(json.RawMessage))
		}
	}
	if err == nil {
		_, err = decoder.Token()
	}
	switch {
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("its JSON is cut short")
	case err != nil && !errors.Is(err, errTooLarge):
		return fmt.Errorf("on line %d: %w", 1+bytes.Count(text[:decoder.InputOffset()], []byte("\n")), err)
	case err == nil && !listed:
		return errors.New("its JSON has no list of `elements`; GeoJSON drops the nodes that join roads, so export the raw data")
	}
	return err
}

func (e *Extract) readElements(decoder *json.Decoder) error {
	if open, err := decoder.Token(); err != nil || open != json.Delim('[') {
		return errors.Join(err, errors.New("its `elements` is not a list"))
	}
	for decoder.More() {
		var el jsonElement
		var mistyped *json.UnmarshalTypeError
		switch err := decoder.Decode(&el); {
		case errors.As(err, &mistyped):
			e.Unreadable = append(e.Unreadable, fmt.Sprintf("%.20s/%d", el.Type, el.ID))
		case err != nil:
			return err
		case el.Visible == nil || *el.Visible:
			e.add(el.Type, el.ID, e.fromJSON(el))
		}
		if err := e.count(1 + len(el.Tags) + len(el.Nodes) + len(el.Geometry) + len(el.Members)); err != nil {
			return err
		}
	}
	_, err := decoder.Token()
	return err
}

func (e *Extract) fromJSON(el jsonElement) element {
	made := element{latitude: math.NaN(), longitude: math.NaN(), tags: el.Tags, nodes: el.Nodes}
	if el.Lat != nil && el.Lon != nil {
		made.latitude, made.longitude = *el.Lat, *el.Lon
	}
	for i, at := range el.Geometry {
		switch {
		case at != nil && i < len(el.Nodes):
			e.addPosition(el.Nodes[i], at.Lat, at.Lon)
		case at != nil:
			made.nodes = append(made.nodes, e.nodeAt(at.Lat, at.Lon))
		case i >= len(el.Nodes):
			made.nodes = append(made.nodes, missing)
		}
	}
	for _, member := range el.Members {
		made.members = append(made.members, Member{Kind: member.Type, ID: member.Ref, Role: member.Role, Nodes: e.fromJSON(member).nodes})
		e.items += len(member.Geometry)
	}
	return made
}
