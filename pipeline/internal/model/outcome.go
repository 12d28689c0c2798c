package model

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// outcome is how making one variant went.
type outcome struct {
	variant
	*made
	label string
	err   error
}

// all makes every variant. A mistake that several share is reported once, and names the first of them.
func (f *Family) all(c *project.Context) ([]outcome, error) {
	return project.Memo(c, "model.all "+f.id+string(f.building.Where), func(c *project.Context) ([]outcome, error) {
		var outcomes []outcome
		for tier := range f.tiers {
			for design := range f.designs {
				v := variant{Family: f, tier: tier, design: design}
				draws := v.draws(c)
				for v.draw = 1; v.draw <= draws; v.draw++ {
					outcomes = append(outcomes, outcome{variant: v, label: v.label(draws)})
				}
			}
		}
		if err := c.Each(len(outcomes), func(i int) error {
			outcomes[i].made, outcomes[i].err = outcomes[i].make(c, arguments{})
			return nil
		}); err != nil {
			return nil, err
		}
		return outcomes, report(c, outcomes)
	})
}

// mistake is a diagnostic with the labels of the variants that have it.
type mistake struct {
	source.Diagnostic
	labels []string
}

func report(c *project.Context, outcomes []outcome) error {
	var errs []error
	for _, m := range mistakes(outcomes) {
		switch {
		case m.labels[0] == "" || !outcomes[0].IsBuilding():
		case len(m.labels) > 1:
			m.Message += fmt.Sprintf(" (%s, and %d more)", m.labels[0], len(m.labels)-1)
		default:
			m.Message += " (" + m.labels[0] + ")"
		}
		if m.Severity == source.Warning {
			c.Warn(&m.Diagnostic)
		} else {
			errs = append(errs, &m.Diagnostic)
		}
	}
	// An error that is no diagnostic, such as a lost blob, must reach the project as it is.
	for _, o := range outcomes {
		if o.err != nil && !errors.As(o.err, new(*source.Diagnostic)) {
			errs = append(errs, o.err)
		}
	}
	return errors.Join(errs...)
}

func mistakes(outcomes []outcome) (all []*mistake) {
	seen := map[string]*mistake{}
	for _, o := range outcomes {
		var found []source.Diagnostic
		if o.err == nil {
			found = o.warnings
		} else if errors.As(o.err, new(*source.Diagnostic)) {
			found = source.Diagnostics(o.err, o.building.Where)
		}
		for _, d := range found {
			// Variants differ in their sizes, so the same mistake has other numbers in each.
			key := string(d.Where) + strings.Join(strings.FieldsFunc(d.Message, unicode.IsDigit), "")
			if seen[key] == nil {
				seen[key] = &mistake{Diagnostic: d}
				all = append(all, seen[key])
			}
			if m := seen[key]; len(m.labels) == 0 || m.labels[len(m.labels)-1] != o.label {
				m.labels = append(m.labels, o.label)
			}
		}
	}
	return all
}
