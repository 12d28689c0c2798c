package fbx

import (
	"encoding/base64"
	"fmt"
	"iter"
	"math"

	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

// The limits of a file's records, each checked before memory is taken.
const (
	maxItems = 16_000_000
	maxDepth = 32
	maxArray = 48_000_000
)

// A record is a name with values and further records. Both forms of FBX are a tree of them.
type record struct {
	name     string
	values   []value
	children []*record
}

type valueKind uint8

const (
	wholeValue valueKind = iota
	realValue
	textValue
	// rawValue is bytes, which the text form writes as a text in base 64.
	rawValue
	// An array is read only when it is wanted.
	packedArray
	deflatedArray
	writtenArray
)

type value struct {
	kind valueKind
	// element is the letter for the type of an array's numbers, in the binary form.
	element byte
	// whole is also the count of an array.
	whole int64
	real  float64
	data  []byte
}

// itemCount counts records and values while a file is parsed.
type itemCount struct {
	*scene.Budget
	count int
}

func (c *itemCount) add() error {
	c.count++
	if c.count > maxItems {
		return scene.TooMany("records and values", maxItems)
	}
	if c.count%4096 == 0 {
		return c.Spend(4096)
	}
	return nil
}

// all yields the children of some name. Like the other methods, it is safe on a nil record.
func (r *record) all(name string) iter.Seq[*record] {
	return func(yield func(*record) bool) {
		if r == nil {
			return
		}
		for _, child := range r.children {
			if child.name == name && !yield(child) {
				return
			}
		}
	}
}

func (r *record) child(name string) *record {
	for child := range r.all(name) {
		return child
	}
	return nil
}

func (r *record) value(i int) value {
	if r == nil || i >= len(r.values) {
		return value{}
	}
	return r.values[i]
}

func (r *record) text(i int) string {
	if v := r.value(i); v.kind == textValue {
		return string(v.data)
	}
	return ""
}

// number is zero in place of what is not a finite number.
func (r *record) number(i int) float64 {
	v := r.value(i)
	if v.kind == wholeValue {
		return float64(v.whole)
	}
	if !(math.Abs(v.real) <= math.MaxFloat32) {
		return 0
	}
	return v.real
}

// bytes gives what a record embeds.
func (r *record) bytes() ([]byte, error) {
	if r == nil || r.value(0).kind == rawValue {
		return r.value(0).data, nil
	}
	// Long texts are written in pieces. Some writers pad each piece, and others cut one text anywhere.
	var data, pending []byte
	for i, v := range r.values {
		pending = append(pending, v.data...)
		if len(pending)%4 != 0 && i < len(r.values)-1 {
			continue
		}
		var err error
		if data, err = base64.StdEncoding.AppendDecode(data, pending); err != nil {
			return nil, fmt.Errorf("an embedded file is damaged: %w", err)
		}
		pending = pending[:0]
	}
	return data, nil
}
