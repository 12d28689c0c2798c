package extract

import (
	"bytes"
	"compress/gzip"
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
	want, err := Read(t.Context(), xml)
	if err != nil || len(want.Nodes) != 10 || len(want.Relations[1].Members) != 4 || want.Nodes[12345678901].Tags["name"] != "Ñandú & co" {
		t.Fatalf("got %+v and %v", want, err)
	}
	for name, raw := range map[string][]byte{
		"dense": sample(t, "hamlet.osm.pbf"), "sparse": sample(t, "sparse.osm.pbf"),
		"JSON": sample(t, "hamlet.json"), "gzip": gzipped(sample(t, "hamlet.json")), "bzip2": sample(t, "hamlet.osm.bz2"),
		"Windows": []byte("\ufeff" + strings.ReplaceAll(string(xml), "\n", "\r\n")),
	} {
		got, err := Read(t.Context(), raw)
		if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(Extract{})); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestAFileCutShortNeverPassesForWhole(t *testing.T) {
	for _, name := range []string{"hamlet.osm", "hamlet.osm.pbf", "sparse.osm.pbf", "hamlet.json", "hamlet.osm.bz2"} {
		raw, accepted := sample(t, name), 0
		for length := range len(raw) - 1 {
			if _, err := Read(t.Context(), raw[:length]); err == nil {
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
	e, err := Read(t.Context(), []byte(`<osm><bounds/><node id='-1' lat='1' lon='2'/><node id='2' action='delete' lat='1' lon='2'/>
		<node id='3' lat='north' lon='2'/><way id='-4'><nd ref='5' lat='3' lon='4'/></way></osm>`))
	if err != nil || len(e.Nodes) != 2 || e.Nodes[5].Longitude != 4 || e.Nodes[-1].Latitude != 1 || !cmp.Equal(e.Unreadable, []string{"node/3"}) {
		t.Errorf("got %+v and %v", e, err)
	}
}

func TestOtherFilesAreNamedForWhatTheyAre(t *testing.T) {
	for raw, want := range map[string]string{
		"": "not OpenStreetMap", `{"type": "FeatureCollection", "features": []}`: "GeoJSON", "<html></html>": "<html>", "PK\x03\x04": "unpack",
		"BZh91AY": "cut short", "<osm>\n<way></osm>": "line 2", "{\"elements\": [\n{id: 1}]}": "line",
	} {
		if _, err := Read(t.Context(), []byte(raw)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", raw, err, want)
		}
	}
}

func gzipped(raw []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(raw)
	_ = writer.Close()
	return packed.Bytes()
}

func TestOverpassGeometryReadsAlikeInXMLAndJSON(t *testing.T) {
	want, err := Read(t.Context(), []byte(`<osm><way id="1"><nd ref="5" lat="3" lon="4"/><nd ref="6"/></way>
		<relation id="2"><member type="way" ref="3" role="outer"><nd lat="1" lon="2"/><nd/><nd lat="1" lon="2"/></member></relation><remark>late</remark></osm>`))
	if line := want.Relations[2].Members[0].Nodes; err != nil || want.Remark != "late" || line[0] != line[2] || want.Nodes[line[0]].Longitude != 2 {
		t.Fatalf("got %+v and %v", want, err)
	}
	got, err := Read(t.Context(), []byte(`{"elements": [{"type": "way", "id": 1, "nodes": [5, 6], "geometry": [{"lat": 3, "lon": 4}, null]},
		{"type": "relation", "id": 2, "members": [{"type": "way", "ref": 3, "role": "outer", "geometry": [{"lat": 1, "lon": 2}, null, {"lat": 1, "lon": 2}]}]}], "remark": "late"}`))
	if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(Extract{})); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestARelationListedAgainInBriefKeepsItsMembers(t *testing.T) {
	e, err := Read(t.Context(), []byte(`<osm><node id='1' lat='1' lon='2'/><relation id='7'><member type='node' ref='1' role=''/></relation>
		<relation id='7'><tag k='name' v='a'/></relation></osm>`))
	if err != nil || len(e.Relations[7].Members) != 1 || e.Relations[7].Tags["name"] != "a" {
		t.Errorf("got %+v and %v", e, err)
	}
}
