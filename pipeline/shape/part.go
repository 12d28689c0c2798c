package shape

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/model/sketch"
)

// Fields is a mapping as YAML would write it, with the names of the field reference. Its values are numbers,
// bools, texts, slices, arrays and more Fields. A text is taken as it is, and never as a $param or a sum.
type Fields map[string]any

// InOrder is one mapping whose order matters, as that of storeys does. It has the entries of each in turn.
type InOrder []Fields

// MarshalJSON implements json.Marshaler.
func (all InOrder) MarshalJSON() ([]byte, error) {
	text := []byte("{")
	for _, fields := range all {
		for _, name := range slices.Sorted(maps.Keys(fields)) {
			entry, err := json.Marshal(Fields{name: fields[name]})
			if err != nil {
				return nil, err
			}
			if len(text) > 1 {
				text = append(text, ',')
			}
			text = append(text, entry[1:len(entry)-1]...)
		}
	}
	return append(text, '}'), nil
}

// Part draws anything that a part in YAML can be: a use, a footprint with storeys and a roof, any shape, a
// picture, a sign or a light, with any window or joint. It is placed from the pen's pose.
//
// The parts of one pen need names of their own, by which they may attach to each other or stand above each other.
func (p Pen) Part(name string, fields Fields) {
	drawn := sketch.Pen(p).Sketch()
	text, err := json.Marshal(fields)
	switch storeys := reflect.ValueOf(fields["storeys"]); {
	case err != nil:
		p.fail("the part %q: %v", name, err)
	case storeys.Kind() == reflect.Map && storeys.Len() > 1:
		p.fail("the storeys of %q have no order; give them as a shape.InOrder", name)
	case len(drawn.Parts) == maxShapes:
		p.fail("it draws more than %d parts", maxShapes)
	default:
		drawn.Parts = append(drawn.Parts, sketch.Part{Name: name, Fields: text, Style: sketch.Pen(p).Style()})
	}
}
