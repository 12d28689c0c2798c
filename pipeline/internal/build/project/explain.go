package project

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// Explanation says why an asset was built, and what rests on it.
type Explanation struct {
	ID string `json:"id"`
	// Built is false when this checkout's cache remembers no build of the asset.
	Built bool `json:"built"`
	// Rebuilt gives the reasons for the last build, and Pending those for the next.
	Rebuilt []string `json:"rebuilt"`
	Pending []string `json:"pending"`
	// Sources are the project's files that the asset is made from.
	Sources    []string `json:"sources"`
	Dependents []string `json:"dependents"`
}

// Explain reads the records of earlier builds, and runs no step. choose picks one of the known IDs.
func (p *Project) Explain(ctx context.Context, choose func(ids []string) (string, error)) (e Explanation, diagnostics []Diagnostic, err error) {
	diagnostics, err = p.Do(ctx, func(c *Context) error {
		ids := slices.Concat(c.IDs(), sortedKeys(c.run.earlier.Records))
		id, err := choose(sortedSet(ids))
		e = c.run.explain(id)
		return err
	})
	return e, diagnostics, err
}

func (r *run) explain(id string) Explanation {
	e := Explanation{ID: id, Rebuilt: []string{}, Pending: []string{}, Sources: []string{}, Dependents: []string{}}
	for _, other := range sortedKeys(r.earlier.Records) {
		for in := range r.earlier.Records[other].Inputs {
			if other != id && slices.ContainsFunc(r.documents(in), func(doc *docEntry) bool { return doc.ID == id }) {
				e.Dependents = append(e.Dependents, other)
				break
			}
		}
	}
	record := r.earlier.Records[id]
	e.Built = record != nil
	if !e.Built {
		return e
	}
	for _, change := range record.Changes {
		e.Rebuilt = append(e.Rebuilt, r.describe(change))
	}
	if record.Forced {
		e.Rebuilt = append(e.Rebuilt, "--force was given")
	} else if len(e.Rebuilt) == 0 {
		e.Rebuilt = append(e.Rebuilt, "it was new to this checkout's cache")
	}
	for _, change := range r.changes(record) {
		// The other assets are known only during a build.
		if change.Input.Kind != assetsInput {
			e.Pending = append(e.Pending, r.describe(change))
		}
	}
	for in, answer := range record.Inputs {
		if in.Kind == fileInput && answer != "" {
			e.Sources = append(e.Sources, in.Name)
		}
		for _, doc := range r.documents(in) {
			e.Sources = append(e.Sources, doc.file.Name)
		}
	}
	e.Sources = sortedSet(e.Sources)
	return e
}

// documents lists the project's documents that answer an input.
func (r *run) documents(in Input) []*docEntry {
	if doc := r.sources.docs[in.Name]; doc != nil && in.Kind == docInput {
		return []*docEntry{doc}
	}
	if in.Kind != entryInput {
		return nil
	}
	section, name, _ := strings.Cut(in.Name, "/")
	kits, _ := r.sources.kitsWith(section, name)
	return kits
}

func (r *run) describe(c Change) string {
	subject := c.Input.Name
	switch c.Input.Kind {
	case kilnInput:
		if !strings.Contains(c.Was+c.Now, " ") {
			return "kiln itself is another build"
		}
		return fmt.Sprintf("kiln changed from %.24s to %.24s", c.Was, c.Now)
	case assetsInput:
		return "other assets changed"
	case globInput:
		return "the files that match " + strings.Replace(subject, globSeparator, "/", 1) + " changed"
	case folderInput:
		return subject + " moved to another folder"
	case namesInput, entriesInput:
		return "the names under " + subject + " changed"
	case toolInput, settingsInput:
		if c.Was != "" && c.Now != "" {
			return fmt.Sprintf("%s changed from %q to %q", subject, c.Was, c.Now)
		}
	case docInput, entryInput:
		for _, doc := range r.documents(c.Input) {
			subject += " in " + doc.file.Name
		}
	}
	switch {
	case c.Was == "":
		return subject + " was added"
	case c.Now == "":
		return subject + " was removed"
	}
	return subject + " changed"
}
