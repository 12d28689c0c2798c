package extract

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func sample(t *testing.T, name string) []byte {
	raw, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

func TestEveryFormatGivesTheSameElements(t *testing.T) {
	xml := sample(t, "hamlet.osm")
	want, err := Read(xml)
	if err != nil || len(want.Nodes) != 10 || len(want.Relations[1].Members) != 3 || want.Nodes[12345678901].Tags["name"] != "Ñandú & co" {
		t.Fatalf("got %+v and %v", want, err)
	}
	for name, raw := range map[string][]byte{
		"dense": sample(t, "hamlet.osm.pbf"), "sparse": sample(t, "sparse.osm.pbf"),
		"Windows": []byte("\ufeff" + strings.ReplaceAll(string(xml), "\n", "\r\n")),
	} {
		got, err := Read(raw)
		if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(Extract{})); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestAFileCutShortNeverPassesForWhole(t *testing.T) {
	for _, name := range []string{"hamlet.osm", "hamlet.osm.pbf", "sparse.osm.pbf"} {
		raw, accepted := sample(t, name), 0
		for length := range len(raw) - 1 {
			if _, err := Read(raw[:length]); err == nil {
				accepted++
			}
		}
		// PBF has no end mark, so a cut exactly between two of its four blocks cannot be told.
		if want := 3 * strings.Count(name, ".pbf"); accepted != want {
			t.Errorf("%s: %d cuts were accepted, want %d", name, accepted, want)
		}
	}
}

func TestEditorsAndOverpassAreUnderstood(t *testing.T) {
	e, err := Read([]byte(`<osm><bounds/><node id='-1' lat='1' lon='2'/><node id='2' action='delete' lat='1' lon='2'/>
		<node id='3' lat='north' lon='2'/><way id='-4'><nd ref='5' lat='3' lon='4'/></way></osm>`))
	if err != nil || len(e.Nodes) != 2 || e.Nodes[5].Longitude != 4 || e.Nodes[-1].Latitude != 1 || !cmp.Equal(e.Unreadable, []string{"node/3"}) {
		t.Errorf("got %+v and %v", e, err)
	}
}

func TestOtherFilesAreNamedForWhatTheyAre(t *testing.T) {
	for raw, want := range map[string]string{"": "neither", `{"elements": []}`: "neither", "<html></html>": "<html>", "BZh91AY": "unpack", "<osm>\n<way></osm>": "line 2"} {
		if _, err := Read([]byte(raw)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", raw, err, want)
		}
	}
}
