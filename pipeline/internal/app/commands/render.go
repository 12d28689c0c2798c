package commands

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/app/preview"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/render"
)

func (a *app) renderCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "render ASSET... -o FILE.png", Short: "Picture an asset, or several on a contact sheet",
		Example: `  kiln render hut -o hut.png
  kiln render terrace --designs --night -o terrace.png
  kiln render 'building/*' kit/street -o sheet.png
  kiln render yard --spawn player -o street.png`,
		Args: cobra.MinimumNArgs(1), ValidArgsFunction: a.completeAssets,
	}
	var r preview.Request
	flags := command.Flags()
	flags.SortFlags = false
	file := flags.StringP("output", "o", "", "the PNG `file` to write")
	flags.Func("size", "`WIDTHxHEIGHT` in pixels, of the picture (default 1280x960) or of each tile (400x340)", sizeFlag(&r.Size))
	flags.IntVar(&r.Columns, "columns", 0, "tiles across a contact sheet")
	flags.BoolVar(&r.Night, "night", false, "light the windows and lamps")
	flags.Func("hour", "light it as a game would at this `hour`, from 0 to 24", hourFlag(&r.Hour))
	flags.BoolVar(&r.Far, "far", false, "draw the far form")
	flags.BoolVar(&r.Designs, "designs", false, "give each design and tier of a building its own tile")
	addChoiceFlags(command, &r.Choice)
	flags.IntVar(&r.Storey, "storey", 0, "lift off the storeys above this one, from 1")
	flags.StringVar(&r.View, "view", "", "a view without perspective: "+viewNames())
	flags.Float64Var(&r.Turn, "turn", 0, "carry the camera around the asset by some `degrees`")
	flags.Func("eye", "stand the camera at `X,Y,Z`", pointFlag(&r.Eye))
	flags.Func("target", "face `X,Y,Z` from the eye or the spawn", pointFlag(&r.Target))
	flags.StringVar(&r.Spawn, "spawn", "", "stand the camera at a level's spawn")
	flags.Float64Var(&r.Field, "fov", 0, "the vertical field of view, in `degrees`")
	command.MarkFlagsMutuallyExclusive("view", "eye", "spawn")
	command.MarkFlagsMutuallyExclusive("night", "hour")
	command.MarkFlagsMutuallyExclusive("far", "storey")
	command.PreRunE = func(*cobra.Command, []string) error { return checkRenderFlags(*file, r) }
	command.RunE = a.coordinating(func(c *project.Context, names []string) error {
		picture, err := preview.Picture(c, names, r)
		if err != nil {
			return err
		}
		return a.writePicture(*file, picture)
	})
	return command
}

func (a *app) writePicture(name string, picture image.Image) error {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return a.writeFile(name, file.Bytes())
}

func viewNames() string { return strings.Join(slices.Sorted(maps.Keys(render.Views)), ", ") }

func checkRenderFlags(file string, r preview.Request) error {
	_, known := render.Views[r.View]
	switch {
	case !strings.EqualFold(filepath.Ext(file), ".png"):
		return usagef("name a PNG file to write, as in -o picture.png")
	case r.View != "" && !known:
		return usagef("there is no view %q; choose from %s", r.View, viewNames())
	case r.Target != nil && r.Eye == nil && r.Spawn == "":
		return usagef("--target needs --eye or --spawn")
	case r.Field != 0 && !(r.Field >= 1 && r.Field <= 150):
		return usagef("--fov must be from 1 to 150")
	case !exact.Finite(r.Turn):
		return usagef("--turn must be a number of degrees")
	case min(r.Columns, r.Choice.Tier, r.Choice.Variant, r.Choice.Stage, r.Storey) < 0:
		return usagef("--columns, --tier, --variant, --stage and --storey count from 1")
	}
	return nil
}

func hourFlag(hour **float64) func(string) error {
	return func(text string) error {
		value, err := strconv.ParseFloat(text, 64)
		if err != nil || !(value >= 0 && value <= 24) {
			return errors.New("write a number from 0 to 24, such as 17.5")
		}
		*hour = &value
		return nil
	}
}

// sizeFlag reads 800x600, or 512 for a square.
func sizeFlag(size *image.Point) func(string) error {
	return func(text string) error {
		width, height, both := strings.Cut(strings.ToLower(text), "x")
		if !both {
			height = width
		}
		var errX, errY error
		size.X, errX = strconv.Atoi(width)
		size.Y, errY = strconv.Atoi(height)
		if errX != nil || errY != nil || min(size.X, size.Y) < 1 || max(size.X, size.Y) > render.MaxSide {
			return fmt.Errorf("write a size as 800x600, with each side from 1 to %d", render.MaxSide)
		}
		return nil
	}
}

func pointFlag(point **geom.Vec3) func(string) error {
	return func(text string) error {
		var xyz []float64
		for field := range strings.SplitSeq(text, ",") {
			metres, err := strconv.ParseFloat(strings.TrimSpace(field), 64)
			if err != nil || !(math.Abs(metres) <= 10*layout.MaxExtent) {
				return fmt.Errorf("%q is not a position in metres", field)
			}
			xyz = append(xyz, metres)
		}
		if len(xyz) != 3 {
			return errors.New("write a point as 10,1.7,40")
		}
		*point = new(geom.V3([3]float64(xyz)))
		return nil
	}
}
