package fbx

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// maxTake is the longest take, in seconds.
const maxTake = 3600

// frameRates are by TimeMode.
var frameRates = map[int]float64{1: 120, 2: 100, 3: 60, 4: 50, 5: 48, 8: 29.97, 9: 29.97, 10: 25, 11: 24, 13: 23.976, 15: 96, 16: 72, 17: 59.94}

// A take is one animation while it is sampled. Its times are in seconds.
type take struct {
	start, end, rate float64
	drives           map[driven]*drive
}

// driven is a property of an object.
type driven struct {
	*object
	property string
}

// A drive is the curves of up to three numbers. One with no keys leaves its number at what the take holds it to.
type drive struct {
	curves [3]curve
	held   [3]*record
}

func (r *reader) header() *record { return r.root.child("FBXHeaderExtension") }

// ticksPerSecond has been 46186158000 in all files but those that opt in to a newer clock.
func (r *reader) ticksPerSecond() float64 {
	if clock := r.header().child("OtherFlags").child("TCDefinition"); clock != nil && clock.number(0) == 0 {
		return 141120000
	}
	return 46186158000
}

func (r *reader) addTakes(settings *object) {
	const custom, usualRate = 14, 30
	rate := cmp.Or(frameRates[settings.choice("TimeMode", 0)], usualRate)
	if settings.choice("TimeMode", 0) == custom {
		rate = exact.Clamp(settings.scalar("CustomFrameRate", usualRate), 1, 120)
	}
	for _, stack := range r.objects {
		if stack.name != "AnimationStack" || r.err != nil {
			continue
		}
		t := &take{rate: rate, drives: map[driven]*drive{}}
		r.addDrives(t, stack)
		if len(t.drives) > 0 && !r.fail(t.measure(stack, r.ticksPerSecond())) {
			r.Clips = append(r.Clips, scene.Clip{Name: stack.title, Tracks: r.tracks(t)})
		}
	}
}

func (r *reader) addDrives(t *take, stack *object) {
	for _, layer := range among(stack.inputs, "AnimationLayer", "") {
		for _, node := range among(layer.inputs, "AnimationCurveNode", "") {
			at := slices.IndexFunc(node.outputs, func(c connection) bool { return c.property != "" })
			if r.fail(r.Spend(len(node.inputs)+len(node.outputs))) || at < 0 {
				continue
			}
			target := driven{node.outputs[at].object, node.outputs[at].property}
			if t.drives[target] != nil {
				r.Warn(fmt.Sprintf("the upper layers of its animation %q are dropped", stack.title), "bake the animation when you export it")
			} else if d := r.drive(node.object); d != nil {
				t.drives[target] = d
			}
		}
	}
}

// drive is nil for a curve node with no keys.
func (r *reader) drive(node *object) (d *drive) {
	for _, c := range among(node.inputs, "AnimationCurve", "") {
		if read := r.curve(c.object, r.ticksPerSecond()); len(read.keys) > 0 {
			d = cmp.Or(d, &drive{held: [3]*record{node.own["d|X"], node.own["d|Y"], node.own["d|Z"]}})
			d.curves[max(slices.Index([]string{"d|X", "d|Y", "d|Z"}, c.property), 0)] = read
		}
	}
	return d
}

// measure gives the take the span that it states, or else that of its keys.
func (t *take) measure(stack *object, ticksPerSecond float64) error {
	t.start = stack.scalar("LocalStart", 0) / ticksPerSecond
	t.end = stack.scalar("LocalStop", 0) / ticksPerSecond
	if t.end <= t.start {
		t.start, t.end = math.Inf(1), math.Inf(-1)
		for _, d := range t.drives {
			for _, c := range d.curves {
				if len(c.keys) > 0 {
					t.start = min(t.start, c.keys[0].time)
					t.end = max(t.end, c.keys[len(c.keys)-1].time)
				}
			}
		}
	}
	if t.end-t.start > maxTake {
		return scene.TooMany("seconds in an animation", maxTake).WithHint("export a shorter range of frames")
	}
	return nil
}

// at is the three numbers at a time. A nil drive leaves them at rest.
func (d *drive) at(time float64, rest [3]float64) [3]float64 {
	if d == nil {
		return rest
	}
	for i, c := range d.curves {
		if len(c.keys) > 0 {
			rest[i] = c.at(time)
		} else if d.held[i] != nil {
			rest[i] = d.held[i].number(firstValue)
		}
	}
	return rest
}

func (r *reader) tracks(t *take) (tracks []scene.Track) {
	for _, m := range r.order {
		if r.fail(r.Spend(1 + len(m.channels))) {
			return nil
		}
		for _, property := range []prefab.Property{prefab.Translation, prefab.Rotation, prefab.Scale} {
			if track := r.poseTrack(t, m, property); track.Times != nil {
				tracks = append(tracks, track)
			}
		}
		for i, channel := range m.channels {
			if d := t.drives[driven{channel, "DeformPercent"}]; d != nil {
				track := scene.Track{Node: m.node, Property: prefab.Weights, Morph: i}
				r.sample(&track, t, t.sampleTimes(d.curves[:1], false), func(time float64) [4]float64 {
					return [4]float64{d.at(time, [3]float64{})[0] / percent}
				})
				tracks = append(tracks, track)
			}
		}
	}
	return tracks
}

// poseTrack has no times if the take leaves the property alone.
func (r *reader) poseTrack(t *take, m *model, property prefab.Property) scene.Track {
	var drives [3]*drive
	for i, name := range motionNames {
		drives[i] = t.drives[driven{m.object, name}]
	}
	var parentDrive *drive
	var parentScale [3]float64
	if m.ignoresParentScale {
		parentDrive = t.drives[driven{m.parent.object, motionNames[prefab.Scale]}]
		parentScale = m.parent.rest[prefab.Scale]
	}
	causes := []*drive{drives[property]}
	// Turning or scaling about a pivot moves the node's origin too.
	pivoted := property == prefab.Translation && [3]geom.Vec3{m.turnPivot, m.scalePivot, m.scaleOffset} != [3]geom.Vec3{}
	if pivoted {
		causes = drives[:]
	} else if property == prefab.Scale {
		causes = append(causes, parentDrive)
	}
	var curves []curve
	for _, d := range causes {
		if d != nil {
			curves = append(curves, d.curves[:]...)
		}
	}
	track := scene.Track{Node: m.node, Property: property}
	if curves == nil {
		return track
	}
	r.sample(&track, t, t.sampleTimes(curves, pivoted || property == prefab.Rotation), func(time float64) [4]float64 {
		var now motion
		for i, d := range drives {
			now[i] = d.at(time, m.rest[i])
		}
		_, pose := m.posed(now, parentDrive.at(time, parentScale))
		return pose.Get(property)
	})
	return track
}

func (r *reader) sample(track *scene.Track, t *take, times []float64, at func(time float64) [4]float64) {
	if r.fail(r.Spend(scene.KeyCost * len(times))) {
		return
	}
	for _, time := range times {
		track.Times = append(track.Times, time-t.start)
		track.Values = append(track.Values, at(time))
	}
}
