package review

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/jpeg"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/release"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/render"
)

// mediumOf is model, image or audio, or "" for a file that cannot be shown.
func mediumOf(ref wire.Ref) string {
	medium, _, _ := strings.Cut(mediaType(ref), "/")
	if path.Ext(ref.Path) == ".glb" || medium == "image" || medium == "audio" {
		return medium
	}
	return ""
}

func mediaType(ref wire.Ref) string { return release.MediaType(strings.ToLower(path.Ext(ref.Path))) }

// mesh is a GLB, ready to be drawn.
type mesh struct {
	*prefab.Prefab
	textures map[store.Blob][]byte
}

// loadMesh reads a GLB, whose textures are among some files.
func loadMesh(build *release.Release, ref wire.Ref, data []byte, files []wire.Ref) (mesh, error) {
	model, textures, err := importer.Read(data, func(uri string) ([]byte, error) {
		name, _ := url.PathUnescape(uri)
		i := slices.IndexFunc(files, func(file wire.Ref) bool { return file.Path == path.Join(path.Dir(ref.Path), name) })
		if i < 0 {
			return nil, fmt.Errorf("it names %s, which is not in the output", uri)
		}
		return build.Read(files[i])
	})
	m := mesh{model, map[store.Blob][]byte{}}
	for _, texture := range textures {
		m.textures[store.BlobOf(texture)] = texture
	}
	return m, err
}

func (m mesh) draw(ctx context.Context, camera render.Camera, size image.Point) (*image.NRGBA, error) {
	scene := &prefab.Scene{Instances: []prefab.Instance{{Prefab: m.Prefab, Transform: geom.Identity()}}}
	return render.Picture(ctx, scene, render.Options{Width: size.X, Height: size.Y, Camera: camera},
		func(b store.Blob) ([]byte, error) { return m.textures[b], nil })
}

// photograph gives a JPEG.
func (m mesh) photograph(ctx context.Context, camera render.Camera) ([]byte, error) {
	picture, err := m.draw(ctx, camera, image.Pt(640, 480))
	if err != nil {
		return nil, err
	}
	var encoded bytes.Buffer
	err = jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 88})
	return encoded.Bytes(), err
}
