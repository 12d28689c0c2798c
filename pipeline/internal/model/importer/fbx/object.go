package fbx

import (
	"cmp"
	"errors"
	"strings"

	"github.com/kiln/kiln/internal/exact"
)

// An object is a model, a geometry, a material or the like, with what is connected to it.
type object struct {
	*record
	// title is the name that the artist gave it, and class says which kind of its record it is, such as Mesh or Skin.
	title, class string
	// own are the properties that it states, and usual those that the file gives all objects of its kind.
	own, usual map[string]*record
	// inputs are connected to it, and it is connected to its outputs, in the file's order.
	inputs, outputs []connection
}

// connection leads to another object. It may name a property of the object at its output end.
type connection struct {
	*object
	property string
}

func propertiesOf(r *record) map[string]*record {
	var properties map[string]*record
	for p := range r.child("Properties70").all("P") {
		if properties == nil {
			properties = map[string]*record{}
		}
		properties[p.text(0)] = p
	}
	return properties
}

// firstValue is where a property's values start, after its name, two types and flags.
const firstValue = 4

func (o *object) property(name string) *record { return cmp.Or(o.own[name], o.usual[name]) }

func (o *object) scalar(name string, otherwise float64) float64 {
	if p := o.property(name); p != nil {
		return p.number(firstValue)
	}
	return otherwise
}

// choice reads a property that picks from a short list.
func (o *object) choice(name string, otherwise float64) int {
	return int(exact.Clamp(o.scalar(name, otherwise), -1, 100))
}

func (o *object) vector(name string, otherwise float64) [3]float64 {
	if p := o.property(name); p != nil {
		return [3]float64{p.number(firstValue), p.number(firstValue + 1), p.number(firstValue + 2)}
	}
	return [3]float64{otherwise, otherwise, otherwise}
}

// among lists the connections to objects of one record's name, and of one class unless that is blank.
func among(connections []connection, name, class string) (found []connection) {
	for _, c := range connections {
		if c.name == name && (class == "" || c.class == class) {
			found = append(found, c)
		}
	}
	return found
}

// first is the first object that among lists, or nil.
func first(connections []connection, name, class string) *object {
	if found := among(connections, name, class); len(found) > 0 {
		return found[0].object
	}
	return nil
}

// titleOf takes the kind off a name, which the binary form writes after it and the text form before.
func titleOf(name string) string {
	if title, _, found := strings.Cut(name, "\x00\x01"); found {
		return title
	}
	if _, title, found := strings.Cut(name, "::"); found {
		return title
	}
	return name
}

// identity is how connections name an object. A number too large for 63 bits is known by its text.
type identity struct {
	number int64
	text   string
}

func identityOf(v value) identity { return identity{v.whole, string(v.data)} }

// objectsOf lists a file's objects in order, connected.
func objectsOf(root *record) ([]*object, error) {
	listed, connections := root.child("Objects"), root.child("Connections")
	if listed == nil || connections == nil {
		return nil, errors.New("it is cut short: it lacks its Objects or its Connections")
	}
	templates := map[string]map[string]*record{}
	for kind := range root.child("Definitions").all("ObjectType") {
		templates[kind.text(0)] = propertiesOf(kind.child("PropertyTemplate"))
	}
	objects := make([]*object, len(listed.children))
	known := make(map[identity]*object, len(objects))
	for i, r := range listed.children {
		objects[i] = &object{record: r, title: titleOf(r.text(1)), class: r.text(2), own: propertiesOf(r), usual: templates[r.name]}
		known[identityOf(r.value(0))] = objects[i]
	}
	for c := range connections.all("C") {
		from, to := known[identityOf(c.value(1))], known[identityOf(c.value(2))]
		if from != nil && to != nil {
			to.inputs = append(to.inputs, connection{from, c.text(3)})
			from.outputs = append(from.outputs, connection{to, c.text(3)})
		}
	}
	return objects, nil
}
