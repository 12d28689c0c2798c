package road

import (
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// A lens is a lamp of a signal head. It is drawn dark, and a game lights it from the head's record.
type lens struct {
	color, material string
	// Its middle lies so far to the right of the post, and so far up.
	right, up float64
}

const (
	lensSize = 0.24
	// lensFace is how far a lens stands out from the middle of its post.
	lensFace = 0.2
)

var (
	lightLenses   = []lens{{"red", redLens, 0, 3.52}, {"amber", amberLens, 0, 3.17}, {"green", greenLens, 0, 2.82}}
	barrierLenses = []lens{{"red", redLens, -0.27, 1.9}, {"red", redLens, 0.27, 1.9}}
)

// placePost finds where an arm's lights or barrier stand: beside the traffic that they stop, looking towards
// it, and clear of every carriageway. Amid a tangle of roads there may be no such place.
func (n *network) placePost(a *arm, paved paving) {
	const room = 0.4
	if a.node.control != lights && a.node.control != levelCrossing || !a.arrives() || a.class.Traffic != cars {
		return
	}
	sides := []float64{-n.side}
	if a.oneWay {
		sides = append(sides, n.side)
	}
	for back := 0.0; back <= min(9, a.run(a.last())); back += 1.5 {
		for _, side := range sides {
			post := a.section(a.trim + back).Beside(float64(side * (a.style.Kerb + 0.5)))
			if !slices.ContainsFunc(post.Rectangle(2*room, 2*room, 0), func(p geom.Vec3) bool { return n.onCarriageway(p, a.link) }) && !paved.holds(post.At) {
				a.post = &post
				return
			}
		}
	}
}

// addHead records the lamps that face an arm's traffic, if any do.
func (a *arm) addHead(g *wire.RoadGraph) {
	lenses := map[string][]lens{lights: lightLenses, levelCrossing: barrierLenses}[a.node.control]
	post := a.post
	if post == nil {
		return
	}
	head := wire.SignalHead{Node: g.Lanes[a.in[0]].To, Lanes: slices.Clone(a.in), At: rounded(post.At)[0], Turn: exact.Round(post.Forward().Heading(), 2)}
	for _, l := range lenses {
		head.Lamps = append(head.Lamps, wire.Lamp{Color: l.color, At: rounded(post.Ahead(lensFace).Point(l.right, l.up))[0], Radius: lensSize / 2})
	}
	g.Heads = append(g.Heads, head)
}

func drawLenses(c *canvas, s section, lenses []lens) {
	const depth = 0.06
	for _, l := range lenses {
		c.pen("signals", l.material).NearOnly().Block(s.Ahead(lensFace-depth/2).Beside(l.right), lensSize, depth, l.up-lensSize/2, l.up+lensSize/2)
	}
}

func drawLights(c *canvas, s section) {
	post := c.pen("signals", iron).NearOnly()
	post.Pillar(s, 0.14, 0.14, -0.3, 2.6)
	post.Block(s, 0.42, 0.3, 2.6, 3.75)
	drawLenses(c, s, lightLenses)
}

// drawBarrier draws a level crossing's warning lamps, and its boom raised.
func drawBarrier(c *canvas, s section) {
	post := c.pen("signals", iron).NearOnly()
	post.Pillar(s, 0.4, 0.4, -0.3, 1)
	post.Block(s.Ahead(0.1), 0.9, 0.1, 1.7, 2.1)
	drawLenses(c, s, barrierLenses)
	for i := range 6 {
		up := 1 + float64(0.6*float64(i))
		c.pen("signals", [2]string{towers, paint}[i%2]).NearOnly().Block(s, 0.14, 0.14, up, up+0.6)
	}
}
