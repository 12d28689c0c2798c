package source

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// The severities of a Diagnostic.
const (
	Error   = "error"
	Warning = "warning"
)

// Diagnostic is a mistake in a source. It is born with a Where, and gets its File and Position only
// when it is reported. The parser's own have no Where, and are born with the others.
type Diagnostic struct {
	Severity string
	Where    Where  `json:",omitempty"`
	File     string `json:",omitempty"`
	Position `json:",omitzero"`
	Message  string
	Hint     string `json:",omitempty"`
}

func (d *Diagnostic) Error() string {
	if d.File == "" && d.Line > 0 {
		return fmt.Sprintf("line %d: %s", d.Line, d.Message)
	}
	return d.Message
}

// ErrReported stands for a mistake that has been reported already, so that its effects stay quiet.
var ErrReported = errors.New("an earlier mistake stopped this")

// Errorf is an error at a place. Passed to a Warn method, it becomes a warning.
func Errorf(w Where, format string, args ...any) *Diagnostic {
	return &Diagnostic{Severity: Error, Where: w, Message: fmt.Sprintf(format, args...)}
}

// Fault is what is wrong with a file's content. Codecs and steps know no file names, so it has no place
// until Path.Blame gives it one.
func Fault(format string, args ...any) *Diagnostic { return Errorf("", format, args...) }

// OnLine gives a Fault the line of its file, counted from 1.
func (d *Diagnostic) OnLine(line int) *Diagnostic {
	d.Line = int32(line)
	return d
}

// Blame gives a Fault the file's name and the place that named the file. Any other error, or nil, is unchanged.
func (p Path) Blame(err error) error {
	fault, ok := errors.AsType[*Diagnostic](err)
	if !ok || fault.Where != "" || fault.File != "" {
		return err
	}
	return p.Blamed(fault)
}

// Blamed is Blame for what is known to be a Fault, such as one that is only a warning.
func (p Path) Blamed(fault *Diagnostic) *Diagnostic {
	blamed := &Diagnostic{Severity: fault.Severity, Where: p.Where, Message: fault.Error(), Hint: fault.Hint}
	if p.Text != "" {
		blamed.Message = p.Text + ": " + blamed.Message
	}
	return blamed
}

// WithHint says how to mend the mistake.
func (d *Diagnostic) WithHint(format string, args ...any) *Diagnostic {
	d.Hint = fmt.Sprintf(format, args...)
	return d
}

// Unknown is the error for a name that is not among the known ones.
func Unknown(w Where, what, name string, known []string) *Diagnostic {
	d := Errorf(w, "unknown %s %q", what, name)
	known = slices.Compact(slices.Sorted(slices.Values(known)))
	const listed = 24
	switch nearest := Nearest(name, known); {
	case nearest != "":
		return d.WithHint("did you mean %q?", nearest)
	case len(known) == 0:
		return d.WithHint("no %s is defined here", what)
	case len(known) > listed:
		return d.WithHint("choose from %s and %d more", strings.Join(known[:listed], ", "), len(known)-listed)
	}
	return d.WithHint("choose from %s", strings.Join(known, ", "))
}

// Nearest is the known name that name is most likely a slip for, or "".
func Nearest(name string, known []string) string {
	const longest = 200
	name = strings.ToLower(strings.TrimSpace(name))
	if len(name) > longest {
		return ""
	}
	best, least := "", len(name)/3+1
	if len(name) > 3 {
		// Two swapped letters count as two edits.
		least = max(least, 3)
	}
	for _, candidate := range known {
		lower := strings.ToLower(candidate)
		distance := min(levenshtein.ComputeDistance(name, lower), levenshtein.ComputeDistance(name, path.Base(lower)))
		if distance < least {
			best, least = candidate, distance
		}
	}
	return best
}

// Diagnostics lists copies of the diagnostics in err, which may be joined. Any other error becomes
// one at the fallback place.
func Diagnostics(err error, fallback Where) []Diagnostic {
	for inner := err; inner != nil; inner = errors.Unwrap(inner) {
		switch e := inner.(type) { //nolint:errorlint // This walks the chain itself, to reach every branch.
		case *Diagnostic:
			d := *e
			if d.File == "" && d.Where.Document() == "" {
				d.Where = fallback
			}
			return []Diagnostic{d}
		case interface{ Unwrap() []error }:
			var all []Diagnostic
			for _, branch := range e.Unwrap() {
				all = append(all, Diagnostics(branch, fallback)...)
			}
			return all
		}
	}
	if err == nil || errors.Is(err, ErrReported) {
		return nil
	}
	return []Diagnostic{*Errorf(fallback, "%v", err)}
}

// Join is the error that holds some diagnostics, or nil for none.
func Join(diagnostics []Diagnostic) error {
	errs := make([]error, len(diagnostics))
	for i := range diagnostics {
		errs[i] = &diagnostics[i]
	}
	return errors.Join(errs...)
}

// Placed gives a position to each diagnostic that has none, such as that of a generator's panic.
func Placed(err error, at Where) error {
	if !errors.As(err, new(*Diagnostic)) {
		return err
	}
	diagnostics := Diagnostics(err, at)
	for i := range diagnostics {
		diagnostics[i].Where = cmp.Or(diagnostics[i].Where, at)
	}
	return Join(diagnostics)
}
