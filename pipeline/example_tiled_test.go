package pipeline_test

import (
	"encoding/json"
	"fmt"

	"github.com/kiln/kiln/pipeline/plan"
	"github.com/kiln/kiln/pipeline/shape"
)

type tiledParams struct {
	Map    plan.File         `is:"required" doc:"A finite map, saved as JSON with CSV layers."`
	Metres float64           `default:"8" min:"0.5" doc:"The side of a tile."`
	Tiles  map[string]string `doc:"The model that stands on each tile, by the tile's number."`
}

type tiledMap struct {
	Infinite         bool
	Width, TileWidth int
	Layers           []struct {
		Name    string
		Data    []uint32
		Objects []struct {
			ID             int
			Name, Type     string
			X, Y, Rotation float64
			Polyline       []struct{ X, Y float64 }
		}
	}
}

func layTiled(level plan.Level, p tiledParams) error {
	var m tiledMap
	if err := json.Unmarshal(level.Read(p.Map), &m); err != nil || m.Infinite || min(m.Width, m.TileWidth) < 1 {
		return shape.ParamError{Param: "map", Message: "it is not a finite Tiled map in JSON, with CSV layers"}
	}
	at := func(x, y float64) [2]float64 {
		return [2]float64{x * p.Metres / float64(m.TileWidth), y * p.Metres / float64(m.TileWidth)}
	}
	for _, layer := range m.Layers {
		for i, tile := range layer.Data {
			// The top four bits say how a tile is flipped.
			use, name := p.Tiles[fmt.Sprint(tile&0x0fffffff)], fmt.Sprint(layer.Name, "-", i)
			middle := [2]float64{(float64(i%m.Width) + 0.5) * p.Metres, (float64(i/m.Width) + 0.5) * p.Metres}
			if taken, _ := level.Claim(middle[0], middle[1]); use != "" && taken == "" {
				level.Add("place", name, shape.Fields{"use": use, "at": middle, "turn": 360 * level.Draw(name)})
			}
		}
		for _, object := range layer.Objects {
			var through [][2]float64
			for _, point := range object.Polyline {
				through = append(through, at(object.X+point.X, object.Y+point.Y))
			}
			switch name := fmt.Sprint(object.Type, "-", object.ID); {
			case through != nil:
				level.Add("roads", object.Name, shape.Fields{"class": object.Type, "through": through})
			case object.Type == "spawn":
				level.Add("spawns", object.Name, shape.Fields{"at": at(object.X, object.Y)})
			default:
				level.Add("place", name, shape.Fields{"use": object.Type, "at": at(object.X, object.Y), "turn": -object.Rotation})
			}
		}
	}
	return nil
}
