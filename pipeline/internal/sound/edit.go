package sound

import (
	"cmp"

	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
	"github.com/kiln/kiln/pipeline/internal/codec/soundfile"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// slack, in seconds, forgives a time that an editor rounded to the millisecond.
const slack = 0.001

func (t *take) keep(from, to int) {
	t.from += t.clip.Seconds(from)
	t.clip = t.clip.Slice(from, to)
}

func (t *take) cut() error {
	if t.Cut == nil {
		return nil
	}
	where, from, to := t.Origin.Field("cut"), t.clip.FramesIn(t.Cut[0]), min(t.clip.FramesIn(t.Cut[1]), t.clip.Frames())
	switch {
	case max(t.Cut[0], t.Cut[1]) > t.clip.Duration()+slack:
		return source.Errorf(where, "the cut from %g to %g s is outside the clip, which lasts %.3f s", t.Cut[0], t.Cut[1], t.clip.Duration()).
			WithHint("write two times from 0 to %.3f", t.clip.Duration())
	case from >= to:
		return source.Errorf(where, "the cut from %g to %g s keeps nothing", t.Cut[0], t.Cut[1]).WithHint("write [from, to], with the earlier time first")
	}
	t.keep(from, to)
	return nil
}

func (t *take) warnOfClipping() error {
	if places, first := dsp.Clipped(t.clip); places > 0 && t.Synth == nil {
		t.task.Warn(source.Errorf(t.FileWhere, "the source is clipped at %.3f s (flattened peaks in all: %d)", t.from+t.clip.Seconds(first), places).
			WithHint("record or export it at a lower level; turning it down now keeps the distortion"))
	}
	return nil
}

func (t *take) trim() error {
	trim := t.Treatment.Trim
	if trim == nil || !trim.Enabled || t.clip.Periodic {
		return nil
	}
	first, last := dsp.Audible(t.clip, t.clip.Peak()*dsp.Amplitude(trim.Below))
	if first == last {
		return t.errorAt(t.field("trim"), "the sound is silent, so trimming leaves nothing").WithHint("check the recording, and any cut")
	}
	keep := t.clip.FramesIn(trim.Keep)
	before, after := min(keep, first), min(keep, t.clip.Frames()-last)
	if t.Loop != nil {
		before, after = 0, 0
	}
	t.keep(first-before, last+after)
	t.clip = dsp.Fade(t.clip, before, after)
	return nil
}

func (t *take) mono() error {
	if t.Treatment.Mono != nil && *t.Treatment.Mono && len(t.clip.Channels) > 1 {
		mixed := dsp.Mono(t.clip)
		// Unrelated channels lose a factor of their count. Far more means that one is inverted.
		if mixed.Power()*float64(8*len(t.clip.Channels)) < t.clip.Power() {
			t.task.Warn(t.errorAt(t.field("mono"), "the channels cancel each other when mixed to mono").
				WithHint("export one channel alone, or invert the other"))
		}
		t.clip = mixed
	}
	for _, name := range t.Formats {
		if most := soundfile.Formats[name].MaxChannels; len(t.clip.Channels) > most {
			return t.errorAt(t.field("format"), "%s holds %d channels, and the sound has %d", name, most, len(t.clip.Channels)).
				WithHint("use ogg or opus, or add `mono: true`")
		}
	}
	return nil
}

func (t *take) resample() error {
	rate := soundfile.NearestRate(t.Formats, cmp.Or(t.Treatment.Rate, t.clip.Rate))
	if t.clip.Duration()*float64(rate*len(t.clip.Channels)) > soundfile.MaxSamples {
		return t.errorAt(t.field("rate"), "at %d Hz the sound would pass the limit of %d samples", rate, soundfile.MaxSamples).WithHint("lower the rate, or cut the sound")
	}
	t.clip = dsp.Resample(t.clip, rate)
	return nil
}

func (t *take) filter() error {
	top, high, low := float64(t.clip.Rate)/2, t.Treatment.HighPass, t.Treatment.LowPass
	if high >= top {
		return t.errorAt(t.field("high_pass"), "a high pass at %g Hz leaves nothing of a sound that ends at %g Hz", high, top).WithHint("lower it")
	}
	if high > 0 {
		t.clip = dsp.HighPass(t.clip, high)
	}
	// A sound whose rate is low enough has nothing above the corner already.
	if low > 0 && low < top {
		t.clip = dsp.LowPass(t.clip, low)
	}
	return nil
}

func (t *take) fade() error {
	fade := t.Treatment.Fade
	if longest := max(fade.In, fade.Out); longest > t.clip.Duration()+slack {
		return t.errorAt(t.field("fade"), "a fade of %g s is longer than the sound, which lasts %.3f s", longest, t.clip.Duration()).WithHint("fades are in seconds; shorten it")
	} else if longest > 0 {
		t.clip = dsp.Fade(t.clip, t.clip.FramesIn(fade.In), t.clip.FramesIn(fade.Out))
	}
	return nil
}
