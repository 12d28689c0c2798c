package centreline

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Every one of these is the same three points.
var savedForms = map[string]string{
	"no header":        "0,0,4,5.5\n1200.5,0,4,5.5\n600,-80.25,3,5\n",
	"commented header": "# x_m,y_m,w_tr_right_m,w_tr_left_m\n0,0,4,5.5\n1200.5,0,4,5.5\n600,-80.25,3,5\n",
	"decimal commas":   "x;y;rechts;links\r\n0;0;4;5,5\r\n1.200,5;0;4;5,5\r\n600;-80,25;3;5\r\n",
	"title and blanks": "Club circuit, 2024,,\n\nx,y,right,left\n0,0,4,5.5\n,,,\n1200.5,0,4,5.5\n600,-80.25,3,5\n\n",
	"other order":      "Name\tLeft (m)\tRight (m)\tNorth\tEast\nline\t5.5\t4\t0\t0\nbend\t5.5\t4\t0\t1200.5\n\t5\t3\t−80.25\t600\n",
	"quoted":           "\"x\",\"y\",\"right\",\"left\"\n\"0\",\"0\",\"4\",\"5.5\"\n\"1,200.5\",\"0\",\"4\",\"5.5\"\n\"600\",\"-80.25\",\"3\",\"5\"",
	"spaces":           "0 0 4 5.5\n1200.5   0  4  5.5\n6e2 -80.25 3 5\n",
}

func TestCSVReadsTheSameHoweverItWasSaved(t *testing.T) {
	want := []Point{{geom.Vec3{}, 5.5, 4}, {geom.Vec3{X: 1200.5}, 5.5, 4}, {geom.Vec3{X: 600, Z: 80.25}, 5, 3}}
	for name, text := range savedForms {
		if line, err := Read(text); err != nil || !slices.Equal(line.Points, want) {
			t.Errorf("%s: %v, %v", name, line.Points, err)
		}
	}
}

func TestAHeaderSaysWhatEachColumnHoldsAndInWhatUnit(t *testing.T) {
	const feet = 0.3048
	for text, want := range map[string]Point{
		"x,z\n10,20":                             {At: geom.Vec3{X: 10, Z: 20}},
		"x,height,z\n10,3,20":                    {At: geom.Vec3{X: 10, Y: 3, Z: 20}},
		"x,y,z\n10,20,3":                         {At: geom.Vec3{X: 10, Y: 3, Z: -20}},
		"x;y;Höhe;Breite\n10;20;3;12":            {geom.Vec3{X: 10, Y: 3, Z: -20}, 6, 6},
		"x (ft),y (ft)\n10,20":                   {At: geom.Vec3{X: 10 * feet, Z: -20 * feet}},
		"x in feet,yFt\n10,20":                   {At: geom.Vec3{X: 10 * feet, Z: -20 * feet}},
		"x,y\nft,ft\n10,20":                      {At: geom.Vec3{X: 10 * feet, Z: -20 * feet}},
		"# units: feet\nx,y\n10,20":              {At: geom.Vec3{X: 10 * feet, Z: -20 * feet}},
		"x_km,y [in],half_width_m\n1,100,4":      {geom.Vec3{X: 1000, Z: -2.54}, 4, 4},
		"# Drawn in March\n10,20":                {At: geom.Vec3{X: 10, Z: -20}},
		"x (east),y (north),lap,time\n10,20,3,4": {At: geom.Vec3{X: 10, Z: -20}},
	} {
		line, err := Read(text)
		if err != nil || line.Points[0].At.Distance(want.At) > 1e-9 || line.Points[0].Left != want.Left || line.Points[0].Right != want.Right {
			t.Errorf("%q gave %v, %v", text, line.Points, err)
		}
		if strings.Contains(text, "lap") != slices.Equal(line.Ignored, []string{"lap", "time"}) {
			t.Errorf("%q ignores %v", text, line.Ignored)
		}
	}
}

// Each is a corner of 0.01 degrees east and then north, at 60 degrees north.
var geoJSONForms = map[string]string{
	"geometry": `{"type": "LineString", "coordinates": [[10, 60], [10.01, 60], [10.01, 60.01]]}`,
	"feature":  `{"type": "Feature", "properties": null, "geometry": {"type": "Polygon", "coordinates": [[[10, 60, 7], [10.01, 60, 7], [10.01, 60.01, 7]]]}}`,
	"ways": `{"type": "FeatureCollection", "features": [
		{"type": "Feature", "geometry": {"type": "Point", "coordinates": [10, 60]}},
		{"type": "Feature", "geometry": {"type": "MultiLineString", "coordinates": [[[10, 60], [10.01, 60]], [[10.01, 60.01], [10.01, 60]]]}}]}`,
}

func TestGeoJSONIsProjectedWithNorthAlongMinusZ(t *testing.T) {
	// On WGS 84, a degree there is 55,800 m of longitude and 111,412 m of latitude.
	for name, text := range geoJSONForms {
		line, err := Read(text)
		if err != nil || len(line.Points) != 3 || line.Points[2].At.Distance(geom.Vec3{X: 558, Z: -1114.12}) > 0.2 {
			t.Errorf("%s: %v, %v", name, line, err)
		}
	}
}

var faults = map[string]string{
	"":                                   "no rows of numbers",
	"0,0,4,4\n10,0,4,4\n10,x,4,4\n":      `line 3: the y is "x"`,
	"0,0,4,4\n10,0,4,4\n10,5,4\n":        "line 3: the left width is missing",
	"x,y\n0,0\n10,5,0,25\n":              "line 3: it has 4 values where 2 are expected",
	"0,0,4,4\n10,0,-4,9\n":               "line 2: the widths are",
	"x,y,left\n0,0,4\n10,0,4\n":          "line 1: the header names a width for only one side",
	"1,0,0,4,4\n2,10,0,4,4\n":            "5 columns, and no header",
	"经度,纬度\n10,20\n":                     "line 1: the header",
	"# a,b,c\n10,20,8\n":                 "line 1: the header",
	"x (furlongs),y\n10,20\n":            "a unit that Kiln does not know",
	"x_px,y_px\n10,20\n":                 "a unit that Kiln does not know",
	"x (ft),y (ft),width\n10,20,30\n":    `"width" has no unit`,
	"x,y,z\n0,1,0\n300,2,200\n":          "z is read as the height",
	"<gpx></gpx>":                        "XML",
	"{\n\"type\": \"LineString\",\n":     "not valid JSON",
	`{"type":"Point","coordinates":[1]}`: "no line",
	`{"type":"LineString","coordinates":[[500000,6000000],[500100,6000000]]}`: "not a longitude and a latitude",
	`{"type":"LineString","coordinates":[[1,null]]}`:                          "not lists of numbers",
}

func TestFaultsNameTheirLineAndCause(t *testing.T) {
	for text, want := range faults {
		if _, err := Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: wanted %q, and got %v", text, want, err)
		}
	}
}

func FuzzCSV(f *testing.F)     { fuzz(f, savedForms) }
func FuzzGeoJSON(f *testing.F) { fuzz(f, geoJSONForms) }

// fuzz holds that any text gives either numbers or a fault with a hint.
func fuzz(f *testing.F, seeds map[string]string) {
	for _, text := range seeds {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		line, err := Read(text)
		if err != nil {
			if fault, ok := errors.AsType[*source.Diagnostic](err); !ok || fault.Hint == "" {
				t.Fatalf("%v is not a fault with a hint", err)
			}
			return
		}
		for _, p := range line.Points {
			if math.IsNaN(p.At.X+p.At.Y+p.At.Z) || !exact.Finite(p.Left+p.Right) || min(p.Left, p.Right) < 0 {
				t.Fatalf("read the point %v", p)
			}
		}
	})
}
