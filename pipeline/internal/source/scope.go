package source

import (
	"maps"
	"slices"
	"sync/atomic"

	"github.com/kiln/kiln/internal/exact"
)

// Params are named values, left unread until something uses them.
type Params = Named[Later[any]]

// Scope is what a definition is read in: the params that it may name, and the key of its draws.
// It never changes, and is safe for concurrent use.
type Scope struct {
	Key    exact.Key
	params map[string]*binding
	drew   *atomic.Bool
	// reading is the chain of params whose values are being worked out, innermost first.
	reading *link
}

type binding struct {
	node *Node
	key  exact.Key
	// caller is the scope that an argument was written in. A default is read among its fellow params,
	// so that it follows any that are overridden.
	caller *Scope
	// shadowed is the earlier param of the same name, which this one's value may use.
	shadowed *binding
	value    atomic.Pointer[Node]
}

type link struct {
	binding *binding
	outer   *link
}

// NewScope has no params.
func NewScope(key exact.Key) *Scope { return &Scope{Key: key, drew: new(atomic.Bool)} }

// Keyed has the same params, with the same values, and draws of its own.
func (s *Scope) Keyed(name string) *Scope {
	keyed := *s
	keyed.Key = s.Key.With(name)
	return &keyed
}

// WithParams adds params, or overrides them. Their values may name each other.
func (s *Scope) WithParams(params Params) *Scope { return s.WithArgs(params, nil) }

// WithArgs adds params whose values are read in the caller's scope.
func (s *Scope) WithArgs(args Params, caller *Scope) *Scope {
	if len(args) == 0 {
		return s
	}
	inner := *s
	inner.params = make(map[string]*binding, len(s.params)+len(args))
	for name, b := range s.params {
		inner.params[name] = b.unread()
	}
	for _, arg := range args {
		inner.params[arg.Name] = &binding{node: arg.Value.Node, key: s.Key, caller: caller, shadowed: inner.params[arg.Name]}
	}
	return &inner
}

// unread is a copy that has forgotten its value, which other params may now change.
func (b *binding) unread() *binding {
	if b == nil {
		return nil
	}
	return &binding{node: b.node, key: b.key, caller: b.caller, shadowed: b.shadowed.unread()}
}

// WithValue adds a param that the program has worked out: a number, a string or a bool.
func (s *Scope) WithValue(name string, value any) *Scope {
	return s.WithParams(Params{{Name: name, Value: Later[any]{Node: Literal(value)}}})
}

// Names lists the params, sorted.
func (s *Scope) Names() []string { return slices.Sorted(maps.Keys(s.params)) }

// Drew reports whether anything random has been drawn in this scope, or in one that shares its origin.
func (s *Scope) Drew() bool { return s.drew.Load() }

// Chance is true with probability p, by the draw of a field.
func (s *Scope) Chance(w Where, p float64) bool {
	if p <= 0 || p >= 1 {
		return p >= 1
	}
	return s.draw(w).Unit() < p
}

func (s *Scope) draw(w Where) exact.Key {
	s.drew.Store(true)
	return s.Key.With(w.path())
}

// maxParamChain is how many params may wait on each other's values.
const maxParamChain = 200

// param is the value of a param, with nothing in it left to resolve.
func (s *Scope) param(name string, user *Node) (*Node, error) {
	b := s.params[name]
	if b == nil {
		return nil, Unknown(user.Where(), "param", name, s.Names())
	}
	length := 0
	for l := s.reading; l != nil; l = l.outer {
		length++
	}
	for b != nil && s.isReading(b) {
		b = b.shadowed
	}
	if b == nil || length > maxParamChain {
		return nil, Errorf(user.Where(), "the param %q depends on itself", name).WithHint("give one param of the chain a plain value")
	}
	if value := b.value.Load(); value != nil {
		return value, nil
	}
	home := *s
	home.Key = b.key
	if b.caller != nil {
		home = *b.caller
	}
	home.reading = &link{b, s.reading}
	value, err := home.Settle(b.node)
	if err == nil {
		b.value.Store(value)
	}
	return value, err
}

func (s *Scope) isReading(b *binding) bool {
	for l := s.reading; l != nil; l = l.outer {
		if l.binding == b {
			return true
		}
	}
	return false
}
