package edit

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// Indirect is a value that is not written where it is used. As an error, it is why a change was refused.
type Indirect struct {
	// Kind is param, draw or alias, and Text is what is written.
	Kind string   `json:"kind"`
	Text string   `json:"text"`
	Path []string `json:"path"`
	// Origin is the path of the param, the anchored value or the draw, and Line is its line.
	Origin []string `json:"origin"`
	Line   int      `json:"line"`
	// Follows is set when the origin holds the very value, so that a change can be made there.
	Follows bool `json:"follows"`
	origin  *value
}

func (from *Indirect) Error() string {
	field := strings.Join(from.Path, ".")
	if from.Kind == "draw" {
		return fmt.Sprintf("%s is drawn at random, from %s", field, from.Text)
	}
	return fmt.Sprintf("%s is %s, which comes from the %s at %s, on line %d", field, from.Text, from.Kind, strings.Join(from.Origin, "."), from.Line)
}

var paramUse = regexp.MustCompile(`\$[\pL_][\pL\d_-]*`)

// paramUsed is the first $name in a scalar, or "".
func (v *value) paramUsed() string {
	if v.Kind != source.Scalar || !strings.Contains(v.Text, "$") {
		return ""
	}
	return paramUse.FindString(strings.ReplaceAll(v.Text, "$$", ""))
}

func (v *value) isDraw() bool { return v.IsDraw() && !ownsKey(v.form, v.Items[0].Key) }

func (v *value) isComputed() bool { return v.isDraw() || v.paramUsed() != "" }

// indirect says where a value comes from. It is nil for one that is plainly written.
func (d *draft) indirect(v *value) *Indirect {
	var kind string
	var origin *value
	follows := false
	switch {
	case v.isAlias():
		kind, origin, follows = "alias", d.written(v), true
	case v.isDraw():
		kind, origin = "draw", v
	case v.paramUsed() != "":
		kind, origin = "param", v.param()
		follows = origin != v && strings.TrimSpace(v.Text) == "$"+origin.key
	default:
		return nil
	}
	from := &Indirect{Kind: kind, Text: v.flow(nil, false), Path: v.path(), Origin: origin.path(), Line: origin.line(), Follows: follows}
	if follows {
		from.origin = origin
		origin.form = v.form
	}
	return from
}

func (v *value) line() int {
	if v.KeyPosition().Line > 0 {
		return int(v.KeyPosition().Line)
	}
	return int(v.Position().Line)
}

// param is the outermost definition of the param that v uses, or v itself if the document has none.
func (v *value) param() *value {
	found := v
	for outer := v.parent; outer != nil; outer = outer.parent {
		// A hyphen may be a minus, so the longest name that is defined wins.
		for name := v.paramUsed()[1:]; name != ""; name = name[:max(0, strings.LastIndexByte(name, '-'))] {
			if defined := outer.child("params").child(name); defined != nil && defined != v {
				found = defined
				break
			}
		}
	}
	return found
}

type place struct {
	source.Position
	source.Kind
}

// written is the anchored value, or the part of it, that an alias brought v from.
func (d *draft) written(v *value) *value {
	if d.places == nil {
		d.places = map[place]*value{}
		d.root.walk(func(other *value) bool {
			if !other.isAlias() {
				d.places[place{other.Position(), other.Kind}] = other
			}
			return !other.isAlias()
		})
	}
	if origin := d.places[place{v.Position(), v.Kind}]; origin != nil {
		return origin
	}
	// Only a key can hold an anchor and not be a value.
	return textValue(v.Text)
}

// aliasOf finds an alias, outside v, of anything within v.
func (d *draft) aliasOf(v *value) (user *value) {
	d.root.walk(func(other *value) bool {
		if other.isAlias() && user == nil && slices.Equal(head(d.written(other).path(), len(v.path())), v.path()) {
			user = other
		}
		return other != v && !other.isAlias()
	})
	return user
}

func head(path []string, count int) []string { return path[:min(count, len(path))] }

// maxChain is how many params and aliases a change follows, which ends a param that names itself.
const maxChain = 200

// enter gives the value that holds the entries of v. To flatten, it first writes them out in v's place.
func (d *draft) enter(v *value) (*value, error) {
	for {
		from := d.indirect(v)
		switch {
		case from == nil:
			return v, nil
		case d.mode == Refuse || from.origin == nil:
			return nil, from
		}
		if err := d.follow(from); err != nil {
			return nil, err
		}
		if d.mode == Flatten {
			d.override(v, from.origin)
			d.again = true
			return v, nil
		}
		v = from.origin
	}
}

func (d *draft) follow(from *Indirect) error {
	d.followed++
	if d.followed > maxChain {
		return source.Fault("%s depends on itself", strings.Join(from.Path, ".")).WithHint("give one param of the chain a plain value")
	}
	return nil
}

// override puts a value in place of one that is indirect.
func (d *draft) override(v, to *value) {
	if v.isMerged() {
		end := len(v.parent.own)
		d.replaceEntries(v.parent, end, end, to.named(v.key))
	} else {
		d.replace(v, to)
	}
}

// checkKept refuses to drop a param, a draw or an alias that a new value does not write again.
func (d *draft) checkKept(dropped []*value, to *value) (err error) {
	if d.mode == Flatten {
		return nil
	}
	wanted := to.flow(nil, false)
	for _, v := range dropped {
		v.walk(func(v *value) bool {
			from := d.indirect(v)
			if from != nil && err == nil && !holdsWhole(wanted, from.Text) {
				from.Follows = false
				err = from
			}
			return from == nil
		})
	}
	return err
}

// holdsWhole reports whether a text holds another, and not only as the start of a longer name.
func holdsWhole(text, part string) bool {
	return regexp.MustCompile(regexp.QuoteMeta(part) + `(\W|$)`).MatchString(text)
}
