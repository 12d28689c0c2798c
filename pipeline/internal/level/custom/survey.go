package custom

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/relief"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/terrain"
)

// Survey is a level as a section may read it. A step is given it as a line of JSON, and then the samples.
type Survey struct {
	// X and Z list where the ground is sampled. They are empty in a level with no terrain.
	X, Z   []float64
	Roads  []Road
	Claims []Claim

	// samples has a height and a level of water for each, row by row.
	samples []float32
	claims  *geom.Buckets[*Claim]
}

// Road is a road or a track.
type Road struct {
	Name   string
	Width  float64
	Points [][3]float64
}

// Claim is ground that something takes.
type Claim struct {
	Kind, Name string
	Area       geom.Polygon
}

func storeSurvey(c *project.Context, l *layout.Layout) (store.Blob, error) {
	var s Survey
	s.X, s.Z = terrain.Lattice(l.Ground)
	for _, name := range slices.Sorted(maps.Keys(l.Routes)) {
		road := Road{Name: name}
		for _, station := range l.Routes[name].Stations {
			road.Width, road.Points = max(road.Width, 2*station.Edge), append(road.Points, station.At.Rounded())
		}
		s.Roads = append(s.Roads, road)
	}
	for _, claim := range l.Claims {
		if claim.Kind != layout.Scenery {
			s.Claims = append(s.Claims, Claim{claim.Kind, claim.Name, claim.Area})
		}
	}
	samples := make([]float32, 2*len(s.X)*len(s.Z))
	sampleErr := c.Each(len(s.Z), func(row int) error {
		for column, x := range s.X {
			at, i := geom.Vec2{X: x, Z: s.Z[row]}, 2*(row*len(s.X)+column)
			water, _ := l.Ground.Water(at)
			samples[i], samples[i+1] = float32(l.Ground.Height(at)), float32(water)
		}
		return nil
	})
	text, textErr := json.Marshal(s)
	data, err := binary.Append(append(text, '\n'), binary.LittleEndian, samples)
	if err := errors.Join(sampleErr, textErr, err); err != nil {
		return store.Blob{}, err
	}
	return c.Put(data)
}

func loadSurvey(t *engine.Task, blob store.Blob) (*Survey, error) {
	data, err := t.Read(blob)
	if err != nil {
		return nil, err
	}
	text, samples, _ := bytes.Cut(data, []byte("\n"))
	s := &Survey{samples: make([]float32, len(samples)/4), claims: geom.NewBuckets[*Claim](24)}
	_, err = binary.Decode(samples, binary.LittleEndian, s.samples)
	err = errors.Join(err, store.Decode(text, s))
	for i := range s.Claims {
		s.claims.Add(s.Claims[i].Area.Outline.Bounds(), &s.Claims[i])
	}
	return s, err
}

// Ground gives the height at a point, on the two triangles of its square, and the highest water at that square's corners.
func (s *Survey) Ground(x, z float64) (height, water float64) {
	if len(s.X) == 0 {
		return 0, math.Inf(-1)
	}
	column, u := terrain.Locate(s.X, x)
	row, v := terrain.Locate(s.Z, z)
	at := func(right, down, which int) float64 {
		return float64(s.samples[2*((row+down)*len(s.X)+column+right)+which])
	}
	height = relief.HeightIn(u, v, func(right, down int) float64 { return at(right, down, 0) })
	return height, max(at(0, 0, 1), at(1, 0, 1), at(0, 1, 1), at(1, 1, 1))
}

// ClaimAt is the last claim that holds a point, or nil.
func (s *Survey) ClaimAt(p geom.Vec2) *Claim {
	for _, claim := range slices.Backward(s.claims.At(p)) {
		if claim.Area.Contains(p) {
			return claim
		}
	}
	return nil
}
