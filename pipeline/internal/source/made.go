package source

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// madeKey is the step of a Where after which nothing is written: a generator made it.
const madeKey = "~made"

// Made reads the JSON that a generator made, as if it were written at the generator's own node.
// Its texts are texts whatever they hold, and its mappings keep their order.
func Made(generator *Node, text []byte) (*Node, error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	root := &Node{Key: madeKey, parent: generator, index: -1}
	return root, root.readJSON(decoder)
}

func (n *Node) readJSON(decoder *json.Decoder) error {
	token, err := decoder.Token()
	if err != nil || token == nil {
		return err
	}
	opening, isCollection := token.(json.Delim)
	if !isCollection {
		n.Kind, n.Text, n.settled = Scalar, fmt.Sprint(token), true
		_, n.quoted = token.(string)
		return nil
	}
	n.Kind = map[json.Delim]Kind{'[': List, '{': Mapping}[opening]
	for decoder.More() {
		item := &Node{parent: n, index: int32(len(n.Items))}
		if n.Kind == Mapping {
			key, err := decoder.Token()
			if err != nil {
				return err
			}
			item.Key, _ = key.(string)
		}
		if err := item.readJSON(decoder); err != nil {
			return err
		}
		n.Items = append(n.Items, item)
	}
	_, err = decoder.Token()
	return err
}

// Joined is a copy of a document whose sections also have the entries of some made ones.
func (n *Node) Joined(made *Node) (*Node, error) {
	for _, section := range made.Items {
		written := n.Get(section.Key)
		if written == nil || written.Kind == Null {
			n = n.With([]string{section.Key}, section)
			continue
		}
		if written.Kind != Mapping {
			return nil, Errorf(written.Where(), "a generator adds to %s, which must then be a mapping of names", section.Key)
		}
		taken := map[string]*Node{}
		for _, entry := range written.Items {
			taken[entry.Key] = entry
		}
		for _, entry := range section.Items {
			if other := taken[entry.Key]; other != nil {
				return nil, Errorf(other.Where().Name(), "%s also makes %q in %s", made.parent.Key, entry.Key, section.Key).WithHint("give one of the two another name")
			}
		}
		joined := *written
		joined.Items = slices.Concat(written.Items, section.Items)
		n = n.With([]string{section.Key}, &joined)
	}
	return n, nil
}

// Made splits a place into that of the generator that made it, and its path in what was made, which is empty for a written one.
func (w Where) Made() (generator Where, path string) {
	written, made, _ := strings.Cut(string(w), "/"+escapeKey(madeKey)+"/")
	return Where(written), keyUnescaper.Replace(strings.ReplaceAll(strings.TrimSuffix(made, "/"+atKey), "/", "."))
}
