package extract

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
)

func (e *Extract) readXML(text string) error {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	var start xml.StartElement
	var open element
	for depth, rooted := 0, false; ; {
		token, err := decoder.Token()
		switch {
		case errors.Is(err, io.EOF) && rooted:
			return nil
		case errors.Is(err, io.EOF):
			return errors.New("it is not OpenStreetMap XML, JSON or PBF")
		case err != nil:
			return err
		}
		switch t := token.(type) {
		case xml.StartElement:
			switch depth++; {
			case depth == 1 && t.Name.Local != "osm":
				return fmt.Errorf("it starts with <%s>, not <osm>", t.Name.Local)
			case depth == 2:
				start, open = t, element{latitude: degrees(t, "lat"), longitude: degrees(t, "lon")}
			case depth == 3:
				e.addChild(&open, t)
			case depth == 4 && t.Name.Local == "nd" && len(open.members) > 0:
				member := &open.members[len(open.members)-1]
				member.Nodes = append(member.Nodes, e.wayNode(t))
			}
			rooted = true
			if err := e.count(1); err != nil {
				return err
			}
		case xml.CharData:
			if depth == 2 && start.Name.Local == "remark" {
				e.Remark += string(t)
			}
		case xml.EndElement:
			if depth--; depth == 1 {
				e.addElement(start, open)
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
		return missing
	}
	return id
}

func (e *Extract) addChild(parent *element, t xml.StartElement) {
	switch t.Name.Local {
	case "tag":
		parent.tags.set(attribute(t, "k"), attribute(t, "v"))
	case "nd":
		parent.nodes = append(parent.nodes, e.wayNode(t))
	case "member":
		parent.members = append(parent.members, Member{Kind: attribute(t, "type"), ID: reference(t), Role: attribute(t, "role")})
	}
}

// wayNode gives the id of an nd. Overpass, when asked for geometry, puts positions here and leaves the nodes out.
func (e *Extract) wayNode(t xml.StartElement) int64 {
	if attribute(t, "ref") == "" {
		return e.nodeAt(degrees(t, "lat"), degrees(t, "lon"))
	}
	if attribute(t, "lat") != "" {
		e.addPosition(reference(t), degrees(t, "lat"), degrees(t, "lon"))
	}
	return reference(t)
}

func (e *Extract) addElement(start xml.StartElement, el element) {
	kind := start.Name.Local
	// An editor keeps what its user has deleted, and marks it.
	gone := attribute(start, "action") == "delete" || attribute(start, "visible") == "false"
	if gone || (kind != NodeKind && kind != WayKind && kind != RelationKind) {
		return
	}
	id, err := strconv.ParseInt(attribute(start, "id"), 10, 64)
	if err != nil {
		e.Unreadable = append(e.Unreadable, fmt.Sprintf("%s/%.20q", kind, attribute(start, "id")))
		return
	}
	e.add(kind, id, el)
}
