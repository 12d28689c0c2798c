// Package extract reads the elements of an OpenStreetMap file, whether XML or PBF.
//
// The readers are written here because the usual library's PBF package needs a C library whenever cgo
// is on, and its XML package fails the whole file for one bad number.
package extract

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
)

// MaxItems bounds the nodes, tags and references of a file, all counted together.
const MaxItems = 20_000_000

// The kinds of element.
const (
	NodeKind     = "node"
	WayKind      = "way"
	RelationKind = "relation"
)

// Name is how an element is known in messages and artifacts, such as way/42.
func Name(kind string, id int64) string { return kind + "/" + strconv.FormatInt(id, 10) }

// Extract is a file's elements by their ids. Of two with one id, the later stands.
type Extract struct {
	Nodes     map[int64]Node
	Ways      map[int64]Way
	Relations map[int64]Relation
	// Unreadable names the elements that were left out for a bad id or position.
	Unreadable []string

	items int
}

// Tags are an element's keys and values.
type Tags map[string]string

// Node is a point, in degrees.
type Node struct {
	Latitude, Longitude float64
	Tags                Tags
}

// Way is a line through nodes, which the file may lack.
type Way struct {
	Nodes []int64
	Tags  Tags
}

// Relation is a group. Only its ways are kept.
type Relation struct {
	Members []Member
	Tags    Tags
}

// Member is a way in a relation.
type Member struct {
	Way  int64
	Role string
}

var errTooLarge = fmt.Errorf("it has more than the limit of %d nodes, tags and references", MaxItems)

// Read tells the format from the content, so that the file's name does not matter.
func Read(raw []byte) (*Extract, error) {
	e := &Extract{Nodes: map[int64]Node{}, Ways: map[int64]Way{}, Relations: map[int64]Relation{}}
	for _, magic := range []string{"\x1f\x8b", "BZh", "PK\x03\x04"} {
		if bytes.HasPrefix(raw, []byte(magic)) {
			return nil, errors.New("it is a compressed archive, so unpack it first")
		}
	}
	if bytes.Contains(raw[:min(len(raw), 32)], []byte(headerBlock)) {
		return e, e.readPBF(raw)
	}
	return e, e.readXML(raw)
}

// count notes more items, and reports when there are too many.
func (e *Extract) count(items int) error {
	e.items += items
	if e.items > MaxItems {
		return errTooLarge
	}
	return nil
}

// addNode rounds the position to the seven places that OpenStreetMap keeps, so that both formats give the same bits.
func (e *Extract) addNode(id int64, latitude, longitude float64, tags Tags) {
	if math.Abs(latitude) <= 90 && math.Abs(longitude) <= 180 {
		e.Nodes[id] = Node{math.Round(latitude*1e7) / 1e7, math.Round(longitude*1e7) / 1e7, tags}
	} else {
		e.Unreadable = append(e.Unreadable, Name(NodeKind, id))
	}
}

// addPosition records a position that a way gives for one of its nodes, unless the node itself is known.
func (e *Extract) addPosition(id int64, latitude, longitude float64) {
	if _, known := e.Nodes[id]; !known {
		e.addNode(id, latitude, longitude, nil)
	}
}

func (t *Tags) set(key, value string) {
	if *t == nil {
		*t = Tags{}
	}
	(*t)[key] = value
}
