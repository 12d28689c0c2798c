package sound

import (
	"cmp"
	"math"

	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// In decibels.
const (
	usualCeiling = -1.0
	// headroom keeps a peak under its ceiling after dither, and on meters that interpolate differently.
	headroom = 0.1
	// Filters and crossfades lift a few peaks of a loud source by this much, through no fault of the recipe.
	harmlessOvershoot = 2.0
	// A loudness further than this from its target is reported.
	loudnessTolerance = 0.5
)

func (t *take) gain() error {
	if t.Treatment.Gain != 0 {
		t.clip = dsp.Gain(t.clip, dsp.Amplitude(t.Treatment.Gain))
	}
	if t.Treatment.Gain != 0 && t.Treatment.Loudness != nil {
		t.task.Warn(source.Errorf(t.field("gain"), "the gain is undone when the sound is levelled to %g LUFS", *t.Treatment.Loudness).
			WithHint("remove it, and set `loudness` instead"))
	}
	return nil
}

func (t *take) level() error {
	ceiling := dsp.Amplitude(*cmp.Or(t.Treatment.Peak, new(usualCeiling)) - headroom)
	switch {
	case t.Treatment.Loudness != nil:
		return t.reach(*t.Treatment.Loudness, ceiling)
	case t.Treatment.Peak != nil:
		t.clip = dsp.Limit(t.clip, ceiling)
	case t.clip.Peak() > 1:
		if over := dsp.Decibels(t.clip.Peak()); t.Treatment.Gain > 0 || over > harmlessOvershoot {
			t.task.Warn(t.errorAt(t.field("gain"), "the sound peaks %.2f dB over full scale, so its peaks were limited", over).
				WithHint("lower `gain`, or set `peak` or `loudness`"))
		}
		t.clip = dsp.Limit(t.clip, 1)
	}
	return nil
}

func (t *take) reach(target, ceiling float64) error {
	if dsp.Loudness(t.clip) <= dsp.Silence {
		return t.errorAt(t.field("loudness"), "the sound is silent, so it cannot reach a loudness of %g LUFS", target).
			WithHint("it measures under %g LUFS, which counts as silence; check the recording, and any cut or filter", dsp.Silence)
	}
	var reached float64
	if t.clip, reached = dsp.Level(t.clip, target, ceiling); math.Abs(reached-target) > loudnessTolerance {
		t.task.Warn(t.errorAt(t.field("loudness"), "even with its peaks limited, the sound reaches only %.1f of %g LUFS", reached, target).
			WithHint("lower `loudness`, or raise `peak`"))
	}
	return nil
}
