package sound

import "github.com/kiln/kiln/pipeline/internal/codec/dsp"

const (
	usualCrossfade = 0.25
	// shortestLoop, in seconds, is also the least `length`.
	shortestLoop = 0.01
)

// markPeriodic takes a file that already loops as it is, so that resampling and filters keep its seam.
func (t *take) markPeriodic() error {
	if t.Loop == nil || t.Loop.Crossfade == nil || *t.Loop.Crossfade > 0 {
		return nil
	}
	if length := t.Loop.Length; length != nil {
		if err := t.checkLoopFits(*length, 0); err != nil {
			return err
		}
		t.keep(0, min(t.clip.FramesIn(*length), t.clip.Frames()))
	}
	t.clip.Periodic = true
	return nil
}

func (t *take) loop() error {
	if t.Loop == nil || t.clip.Periodic {
		return nil
	}
	length, crossfade := 0.0, min(usualCrossfade, t.clip.Duration()/4)
	if t.Loop.Length != nil {
		length = *t.Loop.Length
		crossfade = max(min(usualCrossfade, length/2, t.clip.Duration()-length), shortestLoop/2)
	}
	if t.Loop.Crossfade != nil {
		crossfade = *t.Loop.Crossfade
	}
	if err := t.checkLoopFits(length, crossfade); err != nil {
		return err
	}
	blend := max(1, min(t.clip.FramesIn(crossfade), t.clip.Frames()/2))
	seam := dsp.FindSeam(t.clip, min(t.clip.FramesIn(length), t.clip.Frames()-blend), blend)
	t.from, t.crossfade = t.from+t.clip.Seconds(seam.Start), t.clip.Seconds(blend)
	t.clip = seam.Cut(t.clip)
	return nil
}

// checkLoopFits takes seconds. A length of zero is one left to the search.
func (t *take) checkLoopFits(length, crossfade float64) error {
	where, source := t.field("loop"), t.clip.Duration()
	switch {
	case length > source+slack:
		return t.errorAt(where.Field("length"), "a loop of %g s is longer than its source, which lasts %.3f s", length, source).
			WithHint("shorten it, or leave the length out")
	case length > 0 && length+crossfade > source+slack:
		return t.errorAt(where.Field("length"), "a loop of %g s with its crossfade of %g s is longer than its source, which lasts %.3f s", length, crossfade, source).
			WithHint("shorten either, or write `crossfade: 0` for a file that already loops")
	case length > 0 && crossfade > length:
		return t.errorAt(where.Field("crossfade"), "a crossfade of %g s is longer than its loop of %g s", crossfade, length).WithHint("shorten the crossfade")
	case source < shortestLoop:
		return t.errorAt(where, "the source lasts %.4f s, which is too short to loop", source).WithHint("a loop needs at least %g s", shortestLoop)
	case 2*crossfade > source+slack:
		return t.errorAt(where.Field("crossfade"), "a loop with a crossfade of %g s is longer than its source, which lasts %.3f s", crossfade, source).
			WithHint("the crossfade can take at most half of the source")
	}
	return nil
}
