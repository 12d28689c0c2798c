package circuit

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/circuit/centreline"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const importedWidth = 10.0

// importedRoute runs a deck along the centre line of a file.
func (c *circuit) importedRoute(files *project.Context) (*deck, error) {
	file := *c.def.File
	points, err := readPoints(files, file, c.def.Loop)
	if err != nil {
		return nil, err
	}
	if least := leastPoints(c.def.Loop); len(points) < least {
		return nil, source.Errorf(file.Where, "too few nodes: %s has %d points that are %g m apart or more, and needs at least %d", file.Text, len(points), closestPoints, least).
			WithHint("a CSV file gives x and y in metres; save longitude and latitude as GeoJSON")
	}
	if err := checkPoints(positions(points), slices.Repeat([]source.Where{file.Where}, len(points)), c.def.Loop); err != nil {
		return nil, err
	}
	c.warnIfOpen(points)
	points = pinStraights(points, c.def.Loop)
	d := c.roundedDeck(points)
	banks := d.naturalBanks(c.def.Bank)
	for i := range d.stations {
		s := &d.stations[i]
		from, to := points[s.span], points[(s.span+1)%len(points)]
		s.half = [2]float64{exact.Lerp(from.Left, to.Left, s.share), exact.Lerp(from.Right, to.Right, s.share)}
		if c.def.Width != nil || from.Left+from.Right == 0 {
			half := or(c.def.Width, importedWidth) / 2
			s.half = [2]float64{half, half}
		}
		s.bank, s.span = banks[i], 0
	}
	c.drape(d)
	return d, nil
}

// closestPoints is the least distance between the points that are kept. Nearer ones carry only noise.
const closestPoints = 2.0

func readPoints(files *project.Context, file source.Path, loop bool) ([]centreline.Point, error) {
	blob, err := files.File(file)
	if err != nil {
		return nil, err
	}
	raw, err := files.Read(blob)
	if err != nil {
		return nil, err
	}
	text, err := source.Text(raw)
	if err != nil {
		return nil, file.Blame(err)
	}
	line, err := centreline.Read(text)
	if err != nil {
		return nil, file.Blame(err)
	}
	if line.Unused > 0 {
		files.Warn(source.Errorf(file.Where, "%s holds %d separate lines, and only the longest is used", file.Text, line.Unused+1).
			WithHint("remove the others, such as a pit lane, from the file"))
	}
	if len(line.Ignored) > 0 {
		files.Warn(source.Errorf(file.Where, "%s has columns that Kiln does not understand, and leaves out: %q", file.Text, line.Ignored).
			WithHint("head them height, width, right or left if they are those, or else remove them"))
	}
	tooClose := func(a, b centreline.Point) bool { return a.At.Plan().Distance(b.At.Plan()) < closestPoints }
	var kept []centreline.Point
	for _, p := range line.Points {
		if len(kept) == 0 || !tooClose(p, kept[len(kept)-1]) {
			kept = append(kept, p)
		}
	}
	for loop && len(kept) > 1 && tooClose(kept[0], kept[len(kept)-1]) {
		kept = kept[:len(kept)-1]
	}
	return kept, nil
}

func positions(points []centreline.Point) []geom.Vec3 {
	at := make([]geom.Vec3, len(points))
	for i, p := range points {
		at[i] = p.At
	}
	return at
}

// warnIfOpen notices a sprint, or a file that is cut short, which a loop would close with a long straight.
func (c *circuit) warnIfOpen(points []centreline.Point) {
	longest := 0.0
	for i, p := range points[1:] {
		longest = max(longest, p.At.Distance(points[i].At))
	}
	if gap := points[0].At.Distance(points[len(points)-1].At); c.def.Loop && gap > max(100, 4*longest) {
		c.warn(source.Errorf(c.def.File.Where, "the line in %s ends %.0f m from where it starts, so a straight was added to close the loop", c.def.File.Text, gap).
			WithHint("`loop: false` makes it a sprint"))
	}
}

// pinStraights adds a point near each end of a long segment. Maps draw a straight with two points, and a
// spline would bow it out by the corners that it lies between.
func pinStraights(points []centreline.Point, loop bool) (pinned []centreline.Point) {
	n := len(points)
	length := func(i int) float64 { return points[(i+n)%n].At.Distance(points[(i+n+1)%n].At) }
	for i, p := range points {
		pinned = append(pinned, p)
		if i == n-1 && !loop {
			break
		}
		in, out := exact.Clamp(length(i-1), 12, 50)/length(i), exact.Clamp(length(i+1), 12, 50)/length(i)
		if in+out < 0.7 {
			pinned = append(pinned, p.Towards(points[(i+1)%n], in), p.Towards(points[(i+1)%n], 1-out))
		}
	}
	return pinned
}

// roundedDeck is the deck through the points, once any kink that is too sharp even to narrow is eased out.
func (c *circuit) roundedDeck(points []centreline.Point) *deck {
	const rounds, ease, sharpest = 40, 0.2, 4.0
	at, n := positions(points), len(points)
	for round := 0; ; round++ {
		d := newDeck(routeName, c.def.File.Where, geom.CatmullRom(at, c.def.Loop))
		eased := slices.Clone(at)
		for _, s := range d.stations {
			if i := (s.span + int(math.Round(s.share))) % n; s.radius() < sharpest && (d.closed || i > 0 && i < n-1) {
				eased[i] = at[i].Lerp(at[(i+n-1)%n].Lerp(at[(i+1)%n], 0.5), ease)
			}
		}
		if round == rounds || slices.Equal(at, eased) || checkPoints(eased, make([]source.Where, n), d.closed) != nil {
			return d
		}
		at = eased
	}
}

// drape lays a line that has no heights of its own over the terrain, smoothed so that it can be raced.
func (c *circuit) drape(d *deck) {
	const reach = 80
	if _, flat := c.ground.(layout.Flat); flat || slices.ContainsFunc(d.stations, func(s station) bool { return s.at.Y != 0 }) {
		return
	}
	heights := make([]float64, len(d.stations))
	for i, s := range d.stations {
		heights[i] = c.ground.Natural(s.at.Plan())
		if level, wet := c.ground.Water(s.at.Plan()); wet {
			heights[i] = level + 2*deckThickness
		}
	}
	for i := range d.stations {
		for k := -reach; k <= reach; k++ {
			d.stations[i].at.Y += heights[d.index(i+k)] * (reach - math.Abs(float64(k))) / (reach * reach)
		}
	}
	d.measure()
}
