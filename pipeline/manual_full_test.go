//go:build full

package pipeline_test

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
	"gopkg.in/yaml.v3"

	"github.com/kiln/kiln/pipeline/internal/app/kinds"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func jeep(t *testing.T) []byte {
	doc := gltf.NewDocument()
	points := modeler.WritePosition(doc, [][3]float32{{0, 0, 0}, {0, 1, 0}, {0.1, 0, 1}})
	doc.Meshes = []*gltf.Mesh{{Primitives: []*gltf.Primitive{{Attributes: gltf.PrimitiveAttributes{gltf.POSITION: points}}}}}
	doc.Nodes = []*gltf.Node{{Name: "Body", Mesh: new(0)}, {Name: "Door_L", Mesh: new(0), Translation: [3]float64{1}}, {Name: "Spare_Wheel", Mesh: new(0), Translation: [3]float64{2: -1}}, {Name: "jeep-seat-1"}}
	doc.Scenes[0].Nodes = []int{0, 1, 2, 3}
	var file bytes.Buffer
	kilntest.Must(t, gltf.NewEncoder(&file).Encode(doc))
	return file.Bytes()
}

// standIns are the files that the manual's examples name.
func standIns(t *testing.T) map[string]string {
	tone := kilntest.New(t, map[string]string{"a.yaml": "sound: a\nsynth: {wave: sine, frequency: 220, length: 26}\nrate: 8000\ngain: -6"}).Build()
	files := map[string]string{
		"garage.glb": string(jeep(t)), "jeep.glb": string(jeep(t)),
		"coupe-roof-mask.png": string(read(t, "../art/racer/coupe-side-mask.png")), "effects/smoke.png": string(read(t, "../art/racer/decals.png")),
		"helsinki.osm": `<osm version="0.6"><node id="1" lat="60" lon="25"/><node id="2" lat="60.001" lon="25"/>
<way id="1"><nd ref="1"/><nd ref="2"/><tag k="highway" v="residential"/></way></osm>`,
	}
	maps.Copy(files, modelStandIns(t))
	files["hamlet.tmj"] = string(read(t, "testdata/hamlet.tmj"))
	for _, name := range []string{"tyres.wav", "idle.wav", "run.wav", "marshal/go.wav", "marshal/last-lap.wav", "takes/12.flac", "takes/13.flac"} {
		files[name] = string(tone.Read(tone.File("sound/a", "audio")))
	}
	for _, name := range []string{"coupe-side.png", "coupe-side-mask.png", "coupe-hero.png", "coupe-hero-mask.png", "decals.png"} {
		files[name] = string(read(t, "../art/racer/"+name))
	}
	for _, name := range []string{"bricks.png", "plate.png", "plate-normal.png", "plate-rough.png", "poster.png", "logo.png"} {
		files[name] = files["decals.png"]
	}
	for i := range 60 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 30)
		files["monza.csv"] += fmt.Sprintf("%.1f,%.1f\n", 300*sin, 90*cos)
	}
	return files
}

func TestEveryExampleOfTheManualCompiles(t *testing.T) {
	fence, files, compiled := regexp.MustCompile("(?s)```ya?ml\n(.*?)```"), standIns(t), 0
	for name, page := range manual(t) {
		blocks := fence.FindAllStringSubmatch(page, -1)
		if len(blocks) == 0 {
			continue
		}
		t.Run(filepath.Base(name), func(t *testing.T) {
			p := kilntest.New(t, nil)
			kinds.AddGenerators(&p.Options, manualsGenerators)
			for i, block := range blocks {
				switch text := block[1]; {
				case strings.Contains(text, "opus") && exec.Command("ffmpeg", "-version").Run() != nil:
					t.Log("left out, for want of ffmpeg:\n" + text)
				case strings.HasPrefix(text, "# .github"):
					kilntest.Must(t, yaml.Unmarshal([]byte(text), new(any)))
				case strings.HasPrefix(text, "# kiln.yaml"):
					p.Write("kiln.yaml", []byte(text))
				default:
					p.Write(fmt.Sprintf("art/%d.yaml", i), []byte(text))
					compiled++
				}
			}
			for name, data := range files {
				p.Write("art/"+name, []byte(data))
			}
			if warnings := p.Build().Warnings; len(warnings) > 0 {
				t.Error(strings.Join(warnings, "\n"))
			}
		})
	}
	if compiled < 30 {
		t.Errorf("only %d examples were found", compiled)
	}
}
