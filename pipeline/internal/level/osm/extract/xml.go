package extract

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// element is a node, a way or a relation whose end tag is still to come.
type element struct {
	start   xml.StartElement
	tags    Tags
	nodes   []int64
	members []Member
}

func (e *Extract) readXML(raw []byte) error {
	text, err := source.Text(raw)
	if err != nil {
		return err
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	var open element
	for depth, rooted := 0, false; ; {
		token, err := decoder.Token()
		switch {
		case errors.Is(err, io.EOF) && rooted:
			return nil
		case errors.Is(err, io.EOF):
			return errors.New("it is neither OpenStreetMap XML nor PBF")
		case err != nil:
			return err
		}
		switch t := token.(type) {
		case xml.StartElement:
			switch depth++; {
			case depth == 1 && t.Name.Local != "osm":
				return fmt.Errorf("it starts with <%s>, not <osm>", t.Name.Local)
			case depth == 2:
				open = element{start: t}
			case depth == 3:
				e.addChild(&open, t)
			}
			rooted = true
			if e.count(1) != nil {
				return errTooLarge
			}
		case xml.EndElement:
			if depth--; depth == 1 {
				e.addElement(open)
			}
		}
	}
}

func attribute(t xml.StartElement, name string) string {
	for _, a := range t.Attr {
		if a.Name.Local == name {
			return strings.TrimSpace(a.Value)
		}
	}
	return ""
}

// degrees is NaN for an attribute that is missing or no number.
func degrees(t xml.StartElement, name string) float64 {
	value, err := strconv.ParseFloat(attribute(t, name), 64)
	if err != nil {
		return math.NaN()
	}
	return value
}

// reference gives an id that no element has for a bad one, which then counts as missing.
func reference(t xml.StartElement) int64 {
	id, err := strconv.ParseInt(attribute(t, "ref"), 10, 64)
	if err != nil {
		return math.MinInt64
	}
	return id
}

func (e *Extract) addChild(parent *element, t xml.StartElement) {
	switch t.Name.Local {
	case "tag":
		parent.tags.set(attribute(t, "k"), attribute(t, "v"))
	case "nd":
		// Overpass, when asked for geometry, puts positions here and leaves the nodes out.
		parent.nodes = append(parent.nodes, reference(t))
		if attribute(t, "lat") != "" {
			e.addPosition(reference(t), degrees(t, "lat"), degrees(t, "lon"))
		}
	case "member":
		if attribute(t, "type") == WayKind {
			parent.members = append(parent.members, Member{reference(t), attribute(t, "role")})
		}
	}
}

func (e *Extract) addElement(el element) {
	kind := el.start.Name.Local
	// An editor keeps what its user has deleted, and marks it.
	gone := attribute(el.start, "action") == "delete" || attribute(el.start, "visible") == "false"
	if gone || (kind != NodeKind && kind != WayKind && kind != RelationKind) {
		return
	}
	id, err := strconv.ParseInt(attribute(el.start, "id"), 10, 64)
	switch {
	case err != nil:
		e.Unreadable = append(e.Unreadable, fmt.Sprintf("%s/%.20q", kind, attribute(el.start, "id")))
	case kind == NodeKind:
		// Overpass may list a node again without its tags.
		if el.tags == nil {
			el.tags = e.Nodes[id].Tags
		}
		e.addNode(id, degrees(el.start, "lat"), degrees(el.start, "lon"), el.tags)
	case kind == WayKind:
		if el.tags == nil {
			el.tags = e.Ways[id].Tags
		}
		e.Ways[id] = Way{el.nodes, el.tags}
	default:
		e.Relations[id] = Relation{el.members, el.tags}
	}
}
