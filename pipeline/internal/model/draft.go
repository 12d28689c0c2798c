package model

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/vehicle"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// maxCopies is the most parts that one variant may come to, with every repeat and use counted.
const maxCopies = 20_000

// drafter works out one recipe. It serves one goroutine.
type drafter struct {
	c        *project.Context
	detailed bool
	// furnished is set once anything has asked for rooms, and rooms holds what was written for each block.
	furnished bool
	rooms     map[*building.Plan]wantedRooms
	// scopes holds the scope of the variant, and of each use and tile in it.
	scopes []*source.Scope
	// using is the chain of families being drafted, outermost first.
	using    []*Family
	copies   int
	rig      vehicle.Definition
	warnings []source.Diagnostic
	// givenLot is the lot that a block gives, and ownLot the building's own. tookLot is set once a part takes either.
	givenLot *building.Lot
	ownLot   [2]float64
	tookLot  bool
}

func newDrafter(c *project.Context) *drafter {
	return &drafter{c: c, detailed: c.Detailed(), furnished: c.Detailed(), rooms: map[*building.Plan]wantedRooms{}}
}

func (d *drafter) warn(warning *source.Diagnostic) {
	warning.Severity = source.Warning
	d.warnings = append(d.warnings, *warning)
}

// setting is what a set of parts inherits from whatever holds it.
type setting struct {
	scope *source.Scope
	look  finish.Look
	// prefix starts the name of each part.
	prefix string
	detail string
	// collider is nil when each part decides.
	collider *bool
	walkIn   bool
	inTile   bool
	// bevel is nil where the look decides. backed is set when z = 0 is a wall.
	bevel  *float64
	backed bool
	// grounded is set when y = 0 is the ground.
	grounded bool
	// generating counts the generators that it is inside.
	generating int
}

func (in setting) collides() bool {
	return *cmp.Or(in.collider, new(in.detail != finish.Near && in.detail != finish.Far))
}

// sheet is one set of parts while they are placed, each after whatever it is fixed to.
type sheet struct {
	*drafter
	setting
	parts map[string]*host
	names []string
	items []assembly.Item
	// covered is how many items there were when bays were last covered.
	covered int
}

// host is a written part, as those that are fixed to it see it.
type host struct {
	name string
	node *source.Node
	Siting
	state int
	// items are its copies. There are none when it was left out.
	items []assembly.Item
	// frame is that of its first copy, without any scale or lean.
	frame geom.Transform
}

// The states of a host.
const (
	waiting = iota
	placing
	placed
)

// variant drafts the parts and the anchors of a variant.
func (d *drafter) variant(v variant, in setting) ([]assembly.Item, []wire.Anchor, error) {
	d.using = append(d.using, v.Family)
	defer func() { d.using = d.using[:len(d.using)-1] }()
	parts, omitted, err := v.parts()
	if err != nil {
		return nil, nil, err
	}
	var given []*host
	for _, name := range omitted {
		given = append(given, &host{name: name, state: placed})
	}
	var fileErr error
	if v.hasFile() {
		var file *host
		file, fileErr = d.file(v.model, in)
		given = append(given, file)
	}
	s, err := d.sheet(parts, given, in)
	anchors, anchorErr := s.anchors(v.building.Anchors)
	return s.items, anchors, errors.Join(fileErr, err, anchorErr)
}

// sheet places some parts, after the given ones, which are placed or left out already. It always
// gives a sheet, in which a part with a mistake counts as left out.
func (d *drafter) sheet(parts *source.Node, given []*host, in setting) (*sheet, error) {
	d.scopes = append(d.scopes, in.scope)
	s := &sheet{drafter: d, setting: in, parts: map[string]*host{}}
	for _, h := range given {
		s.parts[h.name] = h
		s.items = append(s.items, h.items...)
	}
	var written source.Named[source.Later[Part]]
	errs := []error{source.Decode(parts, in.scope, &written)}
	s.names = written.Sorted().Names()
	var order []*host
	for _, entry := range written.Sorted() {
		h, err := s.read(entry)
		errs = append(errs, err)
		s.parts[entry.Name] = h
		order = append(order, h)
	}
	// Whatever may cover a bay goes first, so that fittings are not put on covered bays.
	slices.SortStableFunc(order, func(a, b *host) int { return cmp.Compare(min(len(a.Attach.Text), 1), min(len(b.Attach.Text), 1)) })
	for _, h := range order {
		errs = append(errs, s.place(h))
	}
	return s, errors.Join(errs...)
}

func (s *sheet) read(entry source.Entry[source.Later[Part]]) (*host, error) {
	h := &host{name: entry.Name, state: placed}
	if strings.Contains(entry.Name, ".") {
		return h, source.Errorf(entry.Where.Name(), "a part's name cannot hold a dot").WithHint("dots separate the steps of attach and set; use a hyphen")
	}
	var node resolved
	if err := source.Decode(entry.Value.Node, s.scope, &node); err != nil {
		return h, err
	}
	if err := source.Decode(only(node.Node, sitingFields...), s.scope, &h.Siting); err != nil {
		return h, err
	}
	h.node, h.state = node.Node, waiting
	return h, nil
}

// place makes every copy of a part.
func (s *sheet) place(h *host) error {
	if h.state != waiting {
		return nil
	}
	h.state = placing
	defer func() { h.state = placed }()
	// A part that is left out needs no place, so it may name one that this variant lacks.
	var anywhere Copying
	if source.Decode(only(h.node, "chance"), s.scope, &anywhere) == nil && anywhere.Chance == 0 {
		return nil
	}
	seats, err := s.seats(h.Siting)
	if err != nil {
		return err
	}
	for _, seat := range seats {
		scope := seat.scope(s.scope)
		var copying Copying
		if err := source.Decode(only(h.node, "repeat", "chance"), scope, &copying); err != nil {
			h.items = nil
			return err
		}
		for index := range copying.Repeat.count() {
			s.copies++
			if s.copies > maxCopies {
				return s.tooMany(h)
			}
			if err := s.placeCopy(h, seat, copying, copying.Repeat.scope(scope, index), index); err != nil {
				h.items = nil
				return err
			}
		}
	}
	s.items = append(s.items, h.items...)
	return nil
}

func (s *sheet) tooMany(h *host) error {
	if s.copies > maxCopies+1 {
		return source.ErrReported
	}
	return source.Errorf(h.Where, "%q takes the model past the limit of %d parts", h.name, maxCopies).
		WithHint("repeats and uses multiply; repeat less, or place the copies in a level")
}

// placeCopy drafts a copy even when chance leaves it out, so that its mistakes show in every build.
func (s *sheet) placeCopy(h *host, seat seat, copying Copying, scope *source.Scope, index int) error {
	var part Part
	if err := source.Decode(h.node, scope, &part); err != nil {
		return err
	}
	m := partBuilder{drafter: s.drafter, Part: &part, setting: s.setting, name: s.prefix + h.name, node: h.node, seat: seat}
	m.scope = scope
	group, err := m.make()
	if err != nil || !scope.Chance(h.Where.Field("chance"), float64(copying.Chance)) {
		return err
	}
	if err := m.join(&group, len(h.items)); err != nil {
		return err
	}
	group.Move(part.pose())
	frame, err := seat.put(&group, part.At, copying.Repeat.shift(index), part.Where)
	if err != nil {
		return err
	}
	if part.Replaces && seat.mount != nil && !seat.onRoof {
		seat.mount.Blank()
	}
	if len(h.items) == 0 {
		h.frame = geom.Placed(geom.Vec3{}, part.Turn).Then(frame)
	} else {
		for i := range group.Anchors {
			group.Anchors[i].Name += "-" + strconv.Itoa(len(h.items)+1)
		}
	}
	h.items = append(h.items, assembly.Item{Name: m.name, Where: part.Where, Allow: part.Allow, Fitting: part.Attach.Text != "", Group: group})
	return nil
}

func (r *Repeat) count() int {
	if r == nil {
		return 1
	}
	return int(r.Count + 1e-6)
}

func (r *Repeat) scope(scope *source.Scope, index int) *source.Scope {
	if r == nil {
		return scope
	}
	return scope.WithValue("index", index).Keyed(strconv.Itoa(index))
}

// shift moves a copy from where the first would be.
func (r *Repeat) shift(index int) geom.Transform {
	if r == nil {
		return geom.Identity()
	}
	steps := float64(index)
	if r.Centred {
		steps -= float64(float64(r.count()-1) / 2)
	}
	return geom.Placed(geom.V3(r.Step).Scale(steps), float64(r.Turn*steps))
}
