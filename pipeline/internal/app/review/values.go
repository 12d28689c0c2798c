package review

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/release"
)

// Value is one that differs in an asset's data, such as circuit.laps. Old or New is empty where there is none.
type Value struct {
	Path string `json:"path"`
	Old  string `json:"old"`
	New  string `json:"new"`
}

func (v Value) String() string {
	if v.Old == v.New {
		return fmt.Sprintf("%s: changed (%s)", v.Path, v.New)
	}
	return fmt.Sprintf("%s: %s → %s", v.Path, cmp.Or(v.Old, "none"), cmp.Or(v.New, "none"))
}

const (
	mostValues = 40
	// longestList is the most entries that are compared one by one, in a list whose entries have no names.
	longestList = 4
)

// drawing lists the keys that only say where triangles lie in a mesh. The pictures show those.
var drawing = []string{"cells", "textures", "ranges", "far_ranges", "far_slots", "stats"}

// readData gives an asset's JSON files by role, with the placements of some of a level's cells.
func readData(build *release.Release, id string, s side, cells []Cell) (map[string]any, error) {
	data := map[string]any{}
	for role, ref := range build.Assets[id].Files {
		if path.Ext(ref.Path) != ".json" || ref.Bytes > mostEmbeddedBytes && strings.HasPrefix(id, "copy/") {
			continue
		}
		text, err := build.Read(ref)
		if err != nil {
			return nil, err
		}
		// A copied file is the user's, and need not be good JSON.
		var value any
		_ = json.Unmarshal(text, &value)
		if fields, ok := value.(map[string]any); ok && (role == "data" || role == path.Dir(id)) {
			maps.Copy(data, fields)
		} else {
			data[role] = value
		}
	}
	placements := map[string]any{}
	for _, cell := range cells {
		if held, has := s.cells[cell.At]; has {
			if err := readPlacements(build, held.Data, placements); err != nil {
				return nil, err
			}
		}
	}
	if len(cells) > 0 {
		data["placements"] = placements
	}
	return data, nil
}

func readPlacements(build *release.Release, ref wire.Ref, into map[string]any) error {
	text, err := build.Read(ref)
	var cell struct{ Placements []map[string]any }
	if err == nil {
		err = json.Unmarshal(text, &cell)
	}
	for _, placement := range cell.Placements {
		delete(placement, "bounds")
		delete(placement, "slots")
		into[fmt.Sprint(placement["name"])] = placement
	}
	return err
}

// changedValues puts first what an author is likeliest to have written: plain values near the top, and named things before generated ones.
func changedValues(old, now map[string]any) (values []Value, more int) {
	values = differences("", old, now)
	rank := func(v Value) int {
		depth := strings.Count(v.Path, ".") + 10*strings.Count(v.Path, "/")
		if v.Old == v.New {
			depth += 5
		}
		return depth
	}
	slices.SortStableFunc(values, func(a, b Value) int { return cmp.Compare(rank(a), rank(b)) })
	return values[:min(len(values), mostValues)], max(len(values)-mostValues, 0)
}

func differences(at string, old, now any) (values []Value) {
	if reflect.DeepEqual(old, now) || isRef(old) && isRef(now) {
		return nil
	}
	before, wasKeyed := keyed(old)
	after, isKeyed := keyed(now)
	if !wasKeyed || !isKeyed {
		return []Value{{at, summary(old), summary(now)}}
	}
	// In a copied file, among placements and in free data, the names are the user's.
	steps := strings.Split(at, ".")
	usersOwn := steps[0] == "file" || at == "placements" || slices.Contains(steps, "data")
	for _, key := range keysOf(before, after, slices.Sort) {
		if usersOwn || !slices.Contains(drawing, key) {
			values = append(values, differences(strings.TrimPrefix(at+"."+key, "."), before[key], after[key])...)
		}
	}
	return values
}

func isRef(value any) bool {
	fields, _ := value.(map[string]any)
	return fields["sha256"] != nil && fields["path"] != nil
}

// keyed gives a mapping's entries, or a list's by their names, or by their places if it is short and holds mappings.
func keyed(value any) (map[string]any, bool) {
	list, isList := value.([]any)
	if !isList {
		fields, ok := value.(map[string]any)
		return fields, ok
	}
	entries := map[string]any{}
	for i, item := range list {
		fields, isMapping := item.(map[string]any)
		name, isNamed := fields["name"].(string)
		if !isMapping || !isNamed && len(list) > longestList {
			return nil, false
		}
		if !isNamed || entries[name] != nil {
			name += strconv.Itoa(i)
		}
		entries[name] = item
	}
	return entries, len(entries) > 0
}

// summary writes a value if it is short, and otherwise says what it is.
func summary(value any) string {
	const longest = 100
	if value == nil {
		return ""
	}
	fields, _ := value.(map[string]any)
	if at := fields["at"]; at != nil {
		return strings.TrimSpace(fmt.Sprint(cmp.Or(fields["use"], any("")), " at ", summary(at)))
	}
	// It was read from JSON.
	text, _ := json.Marshal(value)
	list, isList := value.([]any)
	switch {
	case len(text) > longest && isList:
		return english.Plural(len(list), "entry", "entries")
	case len(text) > longest && fields != nil:
		return english.Plural(len(fields), "field", "")
	case isList:
		items := make([]string, len(list))
		for i, item := range list {
			items[i] = cmp.Or(summary(item), "null")
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return fmt.Sprintf("%.*s", longest, text)
}
