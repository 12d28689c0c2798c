package content_test

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"

	"github.com/kiln/kiln/pipeline"
	"github.com/kiln/kiln/runtime/content"
)

// sampleArt stands in for content.Open(os.DirFS("generated")). It builds some of the repository's art.
func sampleArt(assets ...string) *content.Content {
	check := func(errs ...error) {
		for _, err := range errs {
			if err != nil {
				panic(err)
			}
		}
	}
	dir, err := os.MkdirTemp("", "kiln-example-")
	check(err)
	defer func() { check(os.RemoveAll(dir)) }()
	check(os.CopyFS(filepath.Join(dir, "art"), os.DirFS("../../art")), os.WriteFile(filepath.Join(dir, "kiln.yaml"), nil, 0o600))
	_, err = pipeline.Build(context.Background(), pipeline.Options{Dir: dir, Assets: assets})
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	check(err, writer.AddFS(os.DirFS(filepath.Join(dir, "generated"))), writer.Close())
	files, err := zip.NewReader(bytes.NewReader(archive.Bytes()), int64(archive.Len()))
	check(err)
	game, err := content.Open(files)
	check(err)
	return game
}

func ExampleRepaint() {
	ctx, game := context.Background(), sampleArt("sprite/coupe")
	load := func(ref content.Ref) image.Image {
		file, err := game.Read(ctx, ref)
		if err != nil {
			panic(err)
		}
		picture, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			panic(err)
		}
		return picture
	}
	coupe, err := game.Sprite(ctx, "coupe")
	if err != nil {
		panic(err)
	}
	blue := content.Repaint(load(coupe.Image), load(coupe.Paints[0].Layer), image.NewUniform(color.NRGBA{B: 200, A: 255}))

	door, hub := blue.NRGBAAt(coupe.Width/2, coupe.Height/2), blue.NRGBAAt(int(coupe.Wheels[0].X), int(coupe.Wheels[0].Y))
	fmt.Println("the door is blue:", door.B > 150 && door.R < 30)
	fmt.Println("the hub is blue:", hub.B > 150 && hub.R < 30)
	// Output:
	// the door is blue: true
	// the hub is blue: false
}

func ExampleContent_Atlas() {
	atlas, err := sampleArt("atlas/racer").Atlas(context.Background(), "racer")
	if err != nil {
		panic(err)
	}
	frame := atlas.Frames["decals/star"]
	// Draw frame.Bounds of the page with its corner at the position less frame.Pivot.
	fmt.Println(len(atlas.Pages), "page; the star is", frame.Bounds.Size(), "and turns about", frame.Pivot)
	// Output: 1 page; the star is (160,160) and turns about [80 80]
}

func ExampleContent_Backdrop() {
	city, err := sampleArt("backdrop/city").Backdrop(context.Background(), "city")
	if err != nil {
		panic(err)
	}
	const driven = 500 // pixels
	for _, layer := range city.Layers {
		fmt.Printf("%s: at y = %d, scrolled by %.0f\n", layer.Name, layer.Bounds.Min.Y, driven*layer.Parallax)
	}
	// Output:
	// distance: at y = 150, scrolled by 50
	// towers: at y = 40, scrolled by 150
	// road: at y = 300, scrolled by 500
	// lamps: at y = 110, scrolled by 500
}

func ExampleContent_Sounds() {
	bank, err := sampleArt("sound/hatchback").Sounds(context.Background())
	if err != nil {
		panic(err)
	}
	const rpm = 3000
	for _, loop := range bank.Sounds["hatchback"].Engine[1:3] {
		fmt.Printf("play the %s loop of %.0f rpm at %.2f times its rate, from frame %d\n", loop.Audio[0].Format, loop.RPM, rpm/loop.RPM, loop.Loop.StartFrame)
	}
	// Output:
	// play the wav loop of 2000 rpm at 1.50 times its rate, from frame 0
	// play the wav loop of 3500 rpm at 0.86 times its rate, from frame 0
}
