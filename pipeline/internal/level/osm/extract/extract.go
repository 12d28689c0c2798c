// Package extract reads the elements of an OpenStreetMap file, whether XML, JSON or PBF.
//
// The readers are written here because the usual library's PBF package needs a C library whenever cgo
// is on, and its XML package fails the whole file for one bad number.
package extract

import (
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// MaxItems bounds the nodes, tags and references of a file, all counted together.
const MaxItems = 20_000_000

// MaxUnpacked bounds the bytes that a compressed file may unpack to.
const MaxUnpacked = 512 << 20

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
	// Remark is what the server said of its answer, as when a query timed out.
	Remark string

	items int
	ctx   context.Context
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

// Relation is a group of elements.
type Relation struct {
	Members []Member
	Tags    Tags
}

// Member is an element of a relation.
type Member struct {
	Kind string
	ID   int64
	Role string
	// Nodes is the line of a way, where the relation gives that itself.
	Nodes []int64
}

// element is a node, a way or a relation as a text format gives it.
type element struct {
	latitude, longitude float64
	tags                Tags
	nodes               []int64
	members             []Member
}

// missing is an id that no element has.
const missing = math.MinInt64

var errTooLarge = fmt.Errorf("it has more than the limit of %d nodes, tags and references", MaxItems)

// Read tells the format from the content, so that the file's name does not matter.
func Read(ctx context.Context, raw []byte) (*Extract, error) {
	e := &Extract{Nodes: map[int64]Node{}, Ways: map[int64]Way{}, Relations: map[int64]Relation{}, ctx: ctx}
	raw, err := unpacked(ctx, raw)
	if err != nil {
		return nil, err
	}
	if bytes.Contains(raw[:min(len(raw), 32)], []byte(headerBlock)) {
		return e, e.readPBF(raw)
	}
	text, err := source.Text(raw)
	if err != nil {
		return nil, err
	}
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		return e, e.readJSON([]byte(text))
	}
	return e, e.readXML(text)
}

// unpacked undoes gzip or bzip2.
func unpacked(ctx context.Context, raw []byte) ([]byte, error) {
	var reader io.Reader
	var err error
	switch {
	case bytes.HasPrefix(raw, []byte("\x1f\x8b")):
		reader, err = gzip.NewReader(bytes.NewReader(raw))
	case bytes.HasPrefix(raw, []byte("BZh")):
		reader = bzip2.NewReader(bytes.NewReader(raw))
	case bytes.HasPrefix(raw, []byte("PK\x03\x04")):
		return nil, errors.New("it is a zip archive, so unpack it first")
	default:
		return raw, nil
	}
	var chunks [][]byte
	for size := 0; err == nil; {
		var chunk []byte
		chunk, err = io.ReadAll(io.LimitReader(reader, 1<<20))
		size += len(chunk)
		chunks = append(chunks, chunk)
		switch {
		case size > MaxUnpacked:
			return nil, fmt.Errorf("it unpacks to more than the limit of %d MiB", MaxUnpacked>>20)
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case len(chunk) == 0 && err == nil:
			return slices.Concat(chunks...), nil
		}
	}
	return nil, fmt.Errorf("it is damaged or cut short: %w", err)
}

// count notes more items, and reports when there are too many or the build is interrupted.
func (e *Extract) count(items int) error {
	e.items += items
	if e.items > MaxItems {
		return errTooLarge
	}
	return e.ctx.Err()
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

// nodeAt gives a node to a position that has no id. Equal positions get one node, so that their lines join.
func (e *Extract) nodeAt(latitude, longitude float64) int64 {
	if !(math.Abs(latitude) <= 90 && math.Abs(longitude) <= 180) {
		return missing
	}
	id := missing + 1 + int64(math.Round((latitude+90)*1e7))<<32 + int64(math.Round((longitude+180)*1e7))
	e.addPosition(id, latitude, longitude)
	return id
}

// add keeps what an earlier copy of an element had and this one lacks, since Overpass may list one again in brief.
func (e *Extract) add(kind string, id int64, el element) {
	switch kind {
	case NodeKind:
		e.addNode(id, el.latitude, el.longitude, el.tags.or(e.Nodes[id].Tags))
	case WayKind:
		if el.nodes == nil {
			el.nodes = e.Ways[id].Nodes
		}
		e.Ways[id] = Way{el.nodes, el.tags.or(e.Ways[id].Tags)}
	case RelationKind:
		if el.members == nil {
			el.members = e.Relations[id].Members
		}
		e.Relations[id] = Relation{el.members, el.tags.or(e.Relations[id].Tags)}
	}
}

func (t Tags) or(other Tags) Tags {
	if len(t) == 0 {
		return other
	}
	return t
}

func (t *Tags) set(key, value string) {
	if *t == nil {
		*t = Tags{}
	}
	(*t)[key] = value
}
