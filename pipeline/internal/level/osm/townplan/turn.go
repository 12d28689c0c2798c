package townplan

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/level/osm/extract"
	"github.com/kiln/kiln/pipeline/internal/level/road"
)

// readLanes gives a way its lanes in each direction, and their arrows.
func readLanes(t tagged, way *road.Way) {
	count := func(key string) int {
		lanes, _ := t.number(key, plain, 0, 12)
		return int(math.Round(lanes))
	}
	way.Lanes = count("lanes")
	if way.OneWay {
		way.Turns[0] = laneTurns(cmp.Or(t.Tags["turn:lanes"], t.Tags["turn:lanes:forward"]))
		way.Lanes = cmp.Or(way.Lanes, min(len(way.Turns[0]), 12))
		return
	}
	way.Turns = [2][][]string{laneTurns(t.Tags["turn:lanes:forward"]), laneTurns(t.Tags["turn:lanes:backward"])}
	forward, backward := count("lanes:forward"), count("lanes:backward")
	if forward+backward == 0 {
		return
	}
	rest := max(1, way.Lanes-count("lanes:both_ways")-forward-backward)
	way.Forward = cmp.Or(forward, rest)
	way.Lanes = way.Forward + cmp.Or(backward, rest)
}

// turnKinds gives the kind of turn for each word of turn:lanes and of a restriction. Any other goes straight on.
var turnKinds = map[string]string{
	"left": "left", "slight_left": "left", "sharp_left": "left", "left_turn": "left",
	"right": "right", "slight_right": "right", "sharp_right": "right", "right_turn": "right",
	"reverse": "back", "u_turn": "back",
}

func turnKind(word string) string { return cmp.Or(turnKinds[strings.TrimSpace(word)], "straight") }

// laneTurns reads a value such as left|through;right.
func laneTurns(value string) (lanes [][]string) {
	if value == "" {
		return nil
	}
	for lane := range strings.SplitSeq(value, "|") {
		var kinds []string
		for word := range strings.SplitSeq(lane, ";") {
			kinds = append(kinds, turnKind(word))
		}
		lanes = append(lanes, kinds)
	}
	return lanes
}

// findRestrictions reads those that bind cars at all times.
func (s *planner) findRestrictions() {
	for id, relation := range byID(s.Relations) {
		t := s.tagged(extract.Name(extract.RelationKind, id), relation.Tags)
		value := cmp.Or(t.first("restriction:motorcar"), t.first("restriction"))
		forCars := t.Tags["type"] == "restriction" || t.Tags["type"] == "restriction:motorcar"
		if !forCars || value == "" || slices.Contains(strings.Split(t.Tags["except"], ";"), "motorcar") {
			continue
		}
		rule, turn, _ := strings.Cut(value, "_")
		members := func(role, kind string) (names []string) {
			for _, m := range relation.Members {
				if m.Role == role && m.Kind == kind {
					names = append(names, extract.Name(kind, m.ID))
				}
			}
			return names
		}
		via := members("via", extract.NodeKind)
		switch {
		case rule != "no" && rule != "only":
			t.ignore("restriction")
		case len(via) != 1:
			s.Faults.Add("turn restrictions whose `via` is not one node, which were ignored", t.name)
		default:
			for _, from := range members("from", extract.WayKind) {
				for _, to := range members("to", extract.WayKind) {
					s.Restrictions = append(s.Restrictions, road.Restriction{ID: t.name, From: from, Via: via[0], To: to, Turn: turnKind(turn), Only: rule == "only"})
				}
			}
		}
	}
}
