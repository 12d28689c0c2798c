package sound

import (
	"cmp"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// looping is written as true, false or source.
type looping struct{ On, FromSource bool }

// sourceWord is the form that asks for the file's own loop points.
type sourceWord string

// Choices is for the schema.
func (sourceWord) Choices() []string { return []string{"source"} }

// Forms lists what the schema allows.
func (looping) Forms() []any { return []any{true, sourceWord("")} }

// DecodeYAML reads a truth, or the word.
func (l *looping) DecodeYAML(n *source.Node, s *source.Scope) error {
	if n.Kind == source.Scalar && n.Text == "source" {
		*l = looping{On: true, FromSource: true}
		return nil
	}
	if source.Decode(n, s, &l.On) != nil {
		return source.Errorf(n.Where(), "loop must be true, false, source or a mapping of fields").
			WithHint("`loop: true` finds a seam, and `loop: source` takes the file's own loop points")
	}
	return nil
}

// splitAtLoopPoints makes the file's own loop the clip. What leads into it becomes the intro, which goes through
// the same operations apart, so that the loop can go through them as a circle and keep its seam.
func (t *take) splitAtLoopPoints() error {
	if t.Points == nil {
		return nil
	}
	cutAway := t.clip.FramesIn(t.from)
	start := t.Points.Start - cutAway
	end := cmp.Or(t.Points.End, cutAway+t.clip.Frames()) - cutAway
	// Some editors give the frame after the last, where smpl wants the last.
	if start < 0 || start >= min(end, t.clip.Frames()) || end > t.clip.Frames()+1 {
		return t.errorAt(t.field("loop"), "the file's loop, from frame %d to %d, does not lie within the sound, which runs from frame %d to %d",
			start+cutAway, end+cutAway, cutAway, cutAway+t.clip.Frames()).WithHint("widen any `cut`, or set the points again in a sound editor")
	}
	if start > 0 {
		t.intro = new(*t)
		t.introLength = t.clip.Seconds(start)
	}
	t.keep(start, min(end, t.clip.Frames()))
	t.clip.Periodic = true
	return nil
}

// joinIntro puts the intro before the loop again. Where a limiter or a lossy codec is to come, the loop points move
// a margin further in, so that the same sound lies on both sides of each.
func (t *take) joinIntro() error {
	if t.intro == nil {
		return nil
	}
	for _, operation := range []func(*take) error{(*take).mono, (*take).resample, (*take).filter, (*take).gain} {
		if err := operation(t.intro); err != nil {
			return err
		}
	}
	intro := t.intro.clip.Slice(0, t.clip.FramesIn(t.introLength))
	margin := 0
	if t.isLossy() || t.Treatment.Loudness != nil || t.Treatment.Peak != nil || max(intro.Peak(), t.clip.Peak()) > 1 {
		margin = t.clip.FramesIn(loopMargin)
	}
	t.loopStart = intro.Frames() + margin
	t.loopEnd = t.loopStart + t.clip.Frames()
	t.from += t.clip.Seconds(margin % t.clip.Frames())
	t.clip = t.clip.Slice(0, t.clip.Frames()+2*margin)
	t.clip.Periodic = false
	for i, samples := range t.clip.Channels {
		t.clip.Channels[i] = slices.Concat(intro.Channels[i], samples)
	}
	return nil
}
