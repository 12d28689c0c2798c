package building

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Site is where on a block's walls something is wanted.
type Site struct {
	// Where is the part that holds the fields attach, storey and bays.
	Where source.Where
	// Face is a face's name, or All.
	Face string
	// Storeys and Bays are names, numbers and ranges such as 2..last. None means the lowest floor and every bay.
	Storeys, Bays []string
	// Each asks for a mount on every bay, in place of one for each run of bays.
	Each bool
}

// Mount is a stretch of one floor of one wall.
type Mount struct {
	// Frame has x along the wall from the stretch's middle, y up from its floor and z out.
	Frame         geom.Transform
	Width, Height float64
	// Sill and Head are the foot of the lowest opening and the top of the highest.
	Sill, Head float64
	Storey     int
	finish.Look
	// Name tells the mounts of a site apart.
	Name string
	bays []*Bay
}

// Blank makes plain wall of the mount's bays, for something that takes the place of their windows.
func (m Mount) Blank() {
	for _, bay := range m.bays {
		bay.Tile = 0
	}
}

// wallsOf lists the walls that answer to a name.
func (p *Plan) wallsOf(face string) (walls []int) {
	for i, wall := range p.Walls {
		if face == wall.Alias {
			return []int{i}
		}
		if face == All || face == wall.Face {
			walls = append(walls, i)
		}
	}
	return walls
}

// place is a numbered bay.
type place struct {
	wall int
	*Bay
}

// Mounts finds a site.
func (p *Plan) Mounts(site Site) (mounts []Mount, err error) {
	walls := p.wallsOf(site.Face)
	if len(walls) == 0 {
		return nil, source.Unknown(site.Where.Field("attach"), "face", site.Face, append(faceNames(p.Walls), All, "roof"))
	}
	if p.Round && site.Face != All && site.Bays == nil && !site.Each {
		walls = walls[(len(walls)-1)/2:][:1]
	}
	floors, err := p.floorsOf(site)
	for _, floor := range floors {
		for _, face := range p.numbered(floor, walls) {
			runs, err := p.runs(face, floor, site)
			if err != nil {
				return nil, err
			}
			for _, run := range runs {
				mounts = append(mounts, p.mount(floor, run, site.Bays == nil && !site.Each))
			}
		}
	}
	return mounts, err
}

func (p *Plan) floorsOf(site Site) (floors []int, err error) {
	if site.Storeys == nil {
		return []int{0}, nil
	}
	names := []string{"top"}
	for _, floor := range p.Floors {
		names = append(names, floor.Storey)
	}
	where := site.Where.Field("storey")
	for _, text := range site.Storeys {
		had := len(floors)
		for i, floor := range p.Floors {
			if floor.Storey == text {
				floors = append(floors, i)
			}
		}
		if len(floors) > had {
			continue
		}
		switch from, to, ok := parseRange(text, len(p.Floors)); {
		case !ok:
			return nil, source.Unknown(where, "storey", text, slices.Compact(names))
		case from < 1 || to > len(p.Floors) || from > to:
			return nil, source.Errorf(where, "storey %s is out of range: %q has %d", text, p.Name, len(p.Floors)).
				WithHint("storeys count from 1 at the foot of the part; a storey's name, or `last`, follows a changing count")
		default:
			for n := from; n <= to; n++ {
				floors = append(floors, n-1)
			}
		}
	}
	slices.Sort(floors)
	return slices.Compact(floors), nil
}

// parseRange reads 2, last, last-1, middle, all, or two of the first kinds joined by "..".
func parseRange(text string, count int) (from, to int, ok bool) {
	if text == All {
		return 1, count, true
	}
	end := func(text string) (int, bool) {
		text = strings.ReplaceAll(text, " ", "")
		if n, named := map[string]int{"first": 1, "middle": (count + 1) / 2, "last": count, "top": count}[text]; named {
			return n, true
		}
		back, fromLast := strings.CutPrefix(text, "last-")
		n, err := strconv.Atoi(back)
		if fromLast {
			n = count - n
		}
		return n, err == nil
	}
	first, last, isRange := strings.Cut(text, "..")
	if !isRange {
		last = first
	}
	from, okFrom := end(first)
	to, okTo := end(last)
	return from, to, okFrom && okTo
}

// numbered lists the bays of some walls, face by face, in the order that they are counted.
func (p *Plan) numbered(floor int, walls []int) (faces [][]place) {
	for n, wall := range walls {
		if n == 0 || p.Walls[wall].Face != p.Walls[walls[n-1]].Face {
			faces = append(faces, nil)
		}
		bays := p.Floors[floor].Bays[wall]
		for i := range bays {
			if !bays[i].Margin || len(bays) == 1 {
				faces[len(faces)-1] = append(faces[len(faces)-1], place{wall, &bays[i]})
			}
		}
	}
	return faces
}

// runs groups the chosen bays of a face into neighbours on one wall.
func (p *Plan) runs(face []place, floor int, site Site) (runs [][]place, err error) {
	chosen := slices.Repeat([]bool{site.Bays == nil}, len(face))
	for _, text := range site.Bays {
		from, to, ok := parseRange(text, len(face))
		if !ok {
			return nil, source.Errorf(site.Where.Field("bays"), "%q is not a bay or a range of bays", text).WithHint("write 2, last, middle, 2..4 or 2..last-1")
		}
		if site.Face != All && (from < 1 || to > len(face) || from > to) {
			return nil, source.Errorf(site.Where.Field("bays"), "bay %s is out of range: the %s of %q has %d on the storey %q", text, site.Face, p.Name, len(face), p.Floors[floor].Storey).
				WithHint("bays count from 1, left to right from outside; `last` follows the length of the wall")
		}
		for n := max(from, 1); n <= min(to, len(face)); n++ {
			chosen[n-1] = true
		}
	}
	for i, bay := range face {
		switch {
		case !chosen[i] || (site.Each && bay.Covered):
		case !site.Each && i > 0 && chosen[i-1] && face[i-1].wall == bay.wall:
			runs[len(runs)-1] = append(runs[len(runs)-1], bay)
		default:
			runs = append(runs, []place{bay})
		}
	}
	return runs, nil
}

func (p *Plan) mount(index int, run []place, wholeWall bool) Mount {
	floor, wall := &p.Floors[index], p.Walls[run[0].wall]
	from, to := run[0].From, run[len(run)-1].To
	if wholeWall {
		from, to = 0, wall.Length()
	}
	m := Mount{
		Frame: wall.Frame(exact.Lerp(from, to, 0.5), floor.Base).Then(p.Pose), Width: to - from, Height: floor.Height,
		Sill: floor.Height, Storey: p.First + index, Look: floor.Look,
		Name: strings.Join([]string{strconv.Itoa(index), strconv.Itoa(run[0].wall), strconv.Itoa(int(from * 10))}, "-"),
	}
	for _, bay := range run {
		m.bays = append(m.bays, bay.Bay)
		if tile := p.tileOf(*bay.Bay); tile != nil && tile.Opening != nil {
			box, squeeze := tile.Opening.box(), floor.Height/tile.Size[1]
			m.Sill, m.Head = min(m.Sill, float64(box.Min.Y*squeeze)), max(m.Head, float64(box.Max.Y*squeeze))
		}
	}
	if m.Head == 0 {
		m.Sill, m.Head = 0, float64(0.75*floor.Height)
	}
	return m
}
