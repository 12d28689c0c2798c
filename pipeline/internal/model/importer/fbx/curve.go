package fbx

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"sort"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

// A curve is one number over time.
type curve struct{ keys []key }

// A key says how its curve runs on to the next.
type key struct {
	time, value   float64
	interpolation int32
	// The slopes are for each second, on leaving this key and on reaching the next.
	leaving, reaching float64
}

// The bits of a key's flags that give its interpolation. With neither, it runs straight.
const (
	held  = 0x2
	cubic = 0x8
)

func (r *reader) curve(o *object, ticksPerSecond float64) curve {
	times := array[float64](r, o.record, "KeyTime")
	values := array[float64](r, o.record, "KeyValueFloat")
	if len(times) != len(values) || !slices.IsSorted(times) {
		r.fail(errors.New("the times of a curve are out of order, or do not match its keys"))
		return curve{}
	}
	keys := make([]key, len(times))
	for i := range keys {
		keys[i] = key{time: times[i] / ticksPerSecond, value: values[i]}
	}
	// Runs of keys share their flags and slopes.
	flags := array[int32](r, o.record, "KeyAttrFlags")
	runs := array[int32](r, o.record, "KeyAttrRefCount")
	slopes := r.slopes(o)
	rest := keys
	for i := range min(len(flags), len(runs), len(slopes)/4) {
		run := rest[:min(max(int(runs[i]), 0), len(rest))]
		for k := range run {
			run[k].interpolation = flags[i] & (held | cubic)
			run[k].leaving, run[k].reaching = slopes[4*i], slopes[4*i+1]
		}
		rest = rest[len(run):]
	}
	return curve{keys}
}

// slopes has four numbers for each run. From version 7200, the text form writes the bits of each as an integer.
func (r *reader) slopes(o *object) []float64 {
	const name = "KeyAttrDataFloat"
	slopes := array[float64](r, o.record, name)
	written := o.child(name).value(0)
	if written.kind != writtenArray || bytes.ContainsRune(written.data, '.') || r.header().child("FBXVersion").number(0) < 7200 {
		return slopes
	}
	for i, bits := range slopes {
		slopes[i] = float64(math.Float32frombits(uint32(int64(exact.Clamp(bits, math.MinInt32, math.MaxUint32)))))
		if !exact.Finite(slopes[i]) {
			slopes[i] = 0
		}
	}
	return slopes
}

// at is the curve's value at a time. It must have a key.
func (c curve) at(time float64) float64 {
	next := sort.Search(len(c.keys), func(i int) bool { return c.keys[i].time > time })
	from := c.keys[max(next-1, 0)]
	if next == 0 || next == len(c.keys) || from.interpolation == held {
		return from.value
	}
	to := c.keys[next]
	span := to.time - from.time
	share := (time - from.time) / span
	if from.interpolation == cubic {
		return scene.Hermite(from.value, from.leaving*span, from.reaching*span, to.value, share)
	}
	return exact.Lerp(from.value, to.value, share)
}

// sampleTimes are those between which some curves may be blended in straight lines: the ends of a take, the
// keys, and each frame over which a curve bends. Angles always count as bending, since turns blend another way.
func (t *take) sampleTimes(curves []curve, angles bool) []float64 {
	times := []float64{t.start, t.end}
	for _, c := range curves {
		for i, k := range c.keys {
			times = append(times, k.time)
			if i == len(c.keys)-1 || k.value == c.keys[i+1].value && k.interpolation != cubic {
				continue
			}
			from, to := max(k.time, t.start), min(c.keys[i+1].time, t.end)
			if k.interpolation == held {
				times = append(times, to-2*instant)
			} else if k.interpolation == cubic || angles {
				frames := math.Round((to - from) * t.rate)
				for frame := 1.0; frame < frames; frame++ {
					times = append(times, exact.Lerp(from, to, frame/frames))
				}
			}
		}
	}
	times = slices.DeleteFunc(times, func(time float64) bool { return time < t.start || time > t.end })
	slices.Sort(times)
	return slices.CompactFunc(times, func(a, b float64) bool { return math.Abs(a-b) < instant })
}

// instant is the least time between two samples, in seconds.
const instant = 1e-4
