package source

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/kiln/kiln/internal/exact"
)

// Data is the author's free data, as JSON with sorted keys. It is empty when there is none.
type Data json.RawMessage

func (d *Data) decode(written *Node, s *Scope, _ *rules) error {
	budget := maxComputed
	n, err := s.settle(written, false, &budget)
	if err == nil && n.Kind != Null {
		*d = n.json()
	}
	return err
}

// MarshalJSON gives the data itself.
func (d Data) MarshalJSON() ([]byte, error) {
	if len(d) == 0 {
		return []byte("null"), nil
	}
	return d, nil
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (d *Data) UnmarshalJSON(text []byte) error {
	*d = nil
	if string(text) != "null" {
		*d = bytes.Clone(text)
	}
	return nil
}

// MergeData lays each layer over those before it. Mappings merge key by key, and anything else replaces.
func MergeData[D ~[]byte](layers ...D) D {
	var merged D
	for _, layer := range layers {
		var under, over map[string]json.RawMessage
		switch {
		case len(layer) == 0:
		case len(merged) == 0 || json.Unmarshal(merged, &under) != nil || json.Unmarshal(layer, &over) != nil || under == nil || over == nil:
			merged = layer
		default:
			for key, value := range over {
				under[key] = MergeData(under[key], value)
			}
			merged = mustJSON(under)
		}
	}
	return merged
}

// mustJSON is for values that were made from JSON or from a Node, which always encode.
func mustJSON(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return text
}

func (n *Node) json() []byte { return mustJSON(n.value()) }

// plainNumber leaves out 007, which is a code more often than a number.
var plainNumber = regexp.MustCompile(`^[-+]?((0|[1-9]\d*)(\.\d*)?|\.\d+)([eE][-+]?\d+)?$`)

// value is a settled node as JSON sees it. A number is a float64, unless it is too long for one.
func (n *Node) value() any {
	switch n.Kind {
	case Null:
		return nil
	case List:
		list := make([]any, len(n.Items))
		for i, item := range n.Items {
			list[i] = item.value()
		}
		return list
	case Mapping:
		mapping := make(map[string]any, len(n.Items))
		for _, item := range n.Items {
			mapping[item.Key] = item.value()
		}
		return mapping
	}
	if lower := strings.ToLower(n.Text); !n.quoted && (lower == "true" || lower == "false") {
		return lower == "true"
	}
	number, err := strconv.ParseFloat(n.Text, 64)
	if n.quoted || err != nil || !exact.Finite(number) || !plainNumber.MatchString(n.Text) {
		return n.Text
	}
	if digits := strings.TrimPrefix(n.Text, "+"); len(digits) > 15 && !strings.ContainsAny(digits, ".eE") {
		return json.Number(digits)
	}
	return number
}

// Literal is a node for a number, a string or a bool that the program has worked out.
func Literal(value any) *Node {
	if number, ok := value.(float64); ok {
		return new(Node).computedNumber(number)
	}
	n := new(Node).computed(fmt.Sprint(value))
	_, n.quoted = value.(string)
	return n
}
