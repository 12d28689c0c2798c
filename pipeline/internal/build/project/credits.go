package project

import (
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// provenanceKeys tell a sidecar from other JSON that shares a picture's name, such as a packer's frame list.
var provenanceKeys = []string{"prompt", "model", "url", "licence", "license", "author", "source", "credit", "copyright", "command"}

// credit gathers the sidecars of a file: car.json and car.png.json for car.png.
func (c *Context) credit(name string, p source.Path) error {
	for _, sidecar := range slices.Compact([]string{strings.TrimSuffix(name, path.Ext(name)) + ".json", name + ".json"}) {
		if sidecar == name {
			continue
		}
		blob, err := c.file(sidecar)
		if isMissing(err) {
			continue
		} else if err != nil {
			return blame(err, source.Path{Text: path.Base(sidecar), Where: p.Where})
		}
		raw, err := c.Read(blob)
		if err != nil {
			return err
		}
		credit, err := readSidecar(raw)
		if err != nil {
			return source.Errorf(p.Where, "the sidecar %s is not valid JSON: %v", sidecar, err).WithHint("mend it, so that its credit is not lost")
		}
		if credit != "" {
			c.note(func(t *trace) { t.credits = append(t.credits, credit) })
		}
	}
	return nil
}

func readSidecar(raw []byte) (string, error) {
	text, err := source.Text(raw)
	if err != nil {
		return "", err
	}
	var content any
	if err := json.Unmarshal([]byte(text), &content); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return "", fmt.Errorf("line %d: %w", 1+strings.Count(text[:syntax.Offset], "\n"), err)
		}
		return "", err
	}
	fields, _ := content.(map[string]any)
	for key := range fields {
		if slices.Contains(provenanceKeys, strings.ToLower(key)) {
			sorted, err := json.Marshal(fields)
			return string(sorted), err
		}
	}
	return "", nil
}
