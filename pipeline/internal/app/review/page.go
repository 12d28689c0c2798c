package review

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/release"
)

//go:embed page.html
var pageText string

// A page holds its pictures, so that it can be passed round as one file. These keep it small enough to open.
const (
	viewsPerAsset, viewsPerPage = 6, 200
	mostCellsRead               = 200
	mostEmbeddedBytes           = 4 << 20
)

// section is an asset on the page.
type section struct {
	Asset
	Views []view
	// Unshown counts the further views that differ.
	Unshown int
}

// view is one thing before and after.
type view struct {
	Label string
	Sides [2]exhibit
}

// exhibit is a picture, a sound, or a note on why there is neither.
type exhibit struct {
	Image, Audio template.URL
	Note         string
}

// WritePage writes one HTML file with pictures of what changed.
func (r *Review) WritePage(ctx context.Context, out io.Writer) error {
	page, err := template.New("").Parse(pageText)
	if err != nil {
		return err
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	sections, room := make([]section, len(r.Assets)), viewsPerPage
	for i, a := range r.Assets {
		labels := r.labelsOf(ctx, a)
		views := make([]view, min(len(labels), viewsPerAsset, room))
		sections[i], room = section{a, views, len(labels) - len(views)}, room-len(views)
		for j := range views {
			group.Go(func() (err error) {
				views[j], err = r.show(ctx, a, labels[j])
				return err
			})
		}
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return page.Execute(out, struct {
		Summary  string
		Sections []section
	}{r.Summary(), sections})
}

// labelsOf lists the views that differ. A level's cells come in order of how many of their triangles do.
func (r *Review) labelsOf(ctx context.Context, a Asset) []string {
	labels := slices.DeleteFunc(keysOf(a.old.views, a.now.views, slices.Sort), func(label string) bool { return a.old.views[label] == a.now.views[label] })
	if len(a.Cells) < 2 {
		return labels
	}
	// The change in a file's size says which cells are worth reading.
	growth := func(label string) int64 {
		return max(a.old.views[label].Bytes, a.now.views[label].Bytes) - min(a.old.views[label].Bytes, a.now.views[label].Bytes)
	}
	slices.SortStableFunc(labels, func(a, b string) int { return cmp.Compare(growth(b), growth(a)) })
	changed := map[string]int{}
	for _, label := range labels[:min(len(labels), mostCellsRead)] {
		// Whatever cannot be read is reported when it is shown.
		if _, meshes, err := r.load(a, label); err == nil && ctx.Err() == nil {
			changed[label] = len(changedTriangles(meshes))
		}
	}
	slices.SortStableFunc(labels, func(a, b string) int { return cmp.Compare(changed[b], changed[a]) })
	return labels
}

// load gives a view with all but the pictures of its meshes.
func (r *Review) load(a Asset, label string) (v view, meshes [2]mesh, err error) {
	v.Label = label
	for i, build := range []*release.Release{r.old, r.now} {
		s := []side{a.old, a.now}[i]
		ref, found := s.views[label]
		if !found {
			v.Sides[i].Note = "none"
			continue
		}
		data, err := build.Read(ref)
		if err != nil {
			return v, meshes, fmt.Errorf("%s: %w", ref.Path, err)
		}
		if mediumOf(ref) != "model" {
			v.Sides[i] = inline(ref, data)
		} else if meshes[i], err = loadMesh(build, ref, data, s.files); err != nil {
			v.Sides[i].Note = "cannot be drawn: " + err.Error()
		}
	}
	return v, meshes, nil
}

func (r *Review) show(ctx context.Context, a Asset, label string) (view, error) {
	v, meshes, err := r.load(a, label)
	if err != nil {
		return v, err
	}
	camera := aim(ctx, meshes)
	for i, m := range meshes {
		if m.Prefab == nil {
			continue
		}
		if picture, err := m.photograph(ctx, camera); err != nil {
			v.Sides[i].Note = "cannot be drawn: " + err.Error()
		} else {
			v.Sides[i].Image = dataURL("image/jpeg", picture)
		}
	}
	return v, ctx.Err()
}

func inline(ref wire.Ref, data []byte) exhibit {
	switch {
	case len(data) > mostEmbeddedBytes:
		return exhibit{Note: ref.Path + " is too large to show"}
	case mediumOf(ref) == "audio":
		return exhibit{Audio: dataURL(mediaType(ref), data)}
	}
	return exhibit{Image: dataURL(mediaType(ref), data)}
}

func dataURL(mediaType string, data []byte) template.URL {
	return template.URL("data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data)) //nolint:gosec // The type is from a fixed table.
}
