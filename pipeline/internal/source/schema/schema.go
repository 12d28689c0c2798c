// Package schema turns the definition types into a JSON Schema for editors, and a field reference for people.
package schema

import (
	"encoding/json"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// document is one kind of YAML document.
type document struct {
	name, doc string
	// named is true of a source, and false of kiln.yaml.
	named bool
	// generator is true of the params of a custom generator.
	generator bool
	*source.Description
}

// documents describes each definition, with the key that names it as its first field.
func documents(definitions []source.Definition) (all []document) {
	describer := source.Describer{}
	for _, d := range definitions {
		record := *describer.Describe(d.Zero)
		if d.Named {
			name := source.Field{Name: d.Name, Doc: "Its name.", Required: true, Description: &source.Description{Sort: source.Words}}
			record.Name = d.Name
			record.Fields = slices.Concat([]source.Field{name}, record.Fields)
		}
		all = append(all, document{d.Name, d.Doc, d.Named, d.Generator, &record})
	}
	return all
}

type object = map[string]any

// JSON is a draft-07 schema that any source, or kiln.yaml, fits.
func JSON(definitions []source.Definition) ([]byte, error) {
	w := writer{"computed": object{
		"description": "A $param, a sum, or one of the draws pick, range, int and chance.",
		"anyOf": []object{
			{"type": "string", "pattern": `\$|^[-+*/(). 0-9eE~%]+$`},
			{"type": "object", "minProperties": 1, "maxProperties": 1, "additionalProperties": false,
				"properties": object{"pick": true, "range": true, "int": true, "chance": true}},
		},
	}}
	var kinds, generators []object
	for _, d := range documents(definitions) {
		kind := w.fields(d.Description)
		kind["title"], kind["description"] = d.name, d.doc
		if d.generator {
			generators = append(generators, object{
				"if":   object{"properties": object{"generator": object{"const": d.name}}, "required": []string{"generator"}},
				"then": object{"properties": object{"params": kind}},
			})
			continue
		}
		if d.named {
			kind["patternProperties"] = object{"^" + source.AnchorPrefix: object{"description": "A place to keep YAML anchors."}}
		}
		kinds = append(kinds, kind)
	}
	if part, found := w[partType].(object); found && generators != nil {
		part["allOf"] = generators
	}
	text, err := json.MarshalIndent(object{"$schema": "http://json-schema.org/draft-07/schema#", "title": "Kiln", "anyOf": kinds, "definitions": w}, "", " ")
	return append(text, '\n'), err
}

// writer gathers the schema's definitions.
type writer object

func reference(name string) object { return object{"$ref": "#/definitions/" + name} }

// value is a description, or anything that kiln works out into one.
func (w writer) value(d *source.Description) object {
	if d.Sort == source.Anything {
		return object{}
	}
	return object{"anyOf": append(w.forms(d), reference("computed"))}
}

func (w writer) forms(d *source.Description) []object {
	switch d.Sort {
	case source.Words:
		if d.Enum != nil {
			return []object{{"enum": d.Enum}}
		}
		return []object{{"type": []string{"string", "number", "boolean"}}}
	case source.Truth:
		return []object{{"type": "boolean"}}
	case source.Number, source.Integer:
		return []object{number(d)}
	case source.Sequence:
		list := object{"type": []string{"array", "null"}, "items": w.value(d.Of)}
		if d.Length > 0 {
			list["minItems"], list["maxItems"] = d.Length, d.Length
		}
		return []object{list}
	case source.Names:
		return []object{{"type": []string{"object", "null"}, "additionalProperties": w.value(d.Of)}}
	case source.Record:
		return w.record(d)
	case source.Either:
		var forms []object
		for _, form := range d.Forms {
			forms = append(forms, w.forms(form)...)
		}
		return forms
	}
	return []object{{}}
}

func number(d *source.Description) object {
	limits := object{"type": "number"}
	if d.Sort == source.Integer {
		limits["type"] = "integer"
	}
	if d.Positive {
		limits["exclusiveMinimum"] = 0
	}
	if d.Min != nil {
		limits["minimum"] = *d.Min
	}
	if d.Max != nil {
		limits["maximum"] = *d.Max
	}
	return limits
}

func (w writer) record(d *source.Description) []object {
	if w[d.Name] == nil {
		// The name is taken first, because a record may hold itself.
		w[d.Name] = true
		w[d.Name] = w.fields(d)
	}
	forms := []object{reference(d.Name), {"type": "null"}}
	for _, f := range d.Fields {
		if f.Short {
			// A mapping is always read as the record itself.
			forms = append(forms, object{"not": object{"type": "object"}, "anyOf": w.forms(f.Description)})
		}
	}
	return forms
}

func (w writer) fields(d *source.Description) object {
	properties, required := object{}, []string{}
	for _, f := range d.Fields {
		property := w.value(f.Description)
		if property["description"] = f.Doc; f.Default != "" {
			property["description"] = f.Doc + " The default is " + f.Default + "."
		}
		if properties[f.Name] = property; f.Required {
			required = append(required, f.Name)
		}
	}
	return object{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
}
