package sound

import (
	"errors"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
	"github.com/kiln/kiln/pipeline/internal/codec/soundfile"
	"github.com/kiln/kiln/pipeline/internal/sound/synth"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// recipe is all that decides the samples of one clip. It has a File or a Synth.
type recipe struct {
	File      store.Blob
	Synth     *synth.Patch
	Cut       *[2]float64
	Treatment Treatment
	Loop      *Loop
	// Points are the file's own, for a loop that takes them.
	Points  *soundfile.LoopPoints
	Formats []string
	Bits    int
	// Origin holds the clip's own fields, such as its cut.
	Origin, FileWhere source.Where
}

// processed is a finished clip, before any lossy encoder. Its Audio is not yet filled in.
type processed struct {
	WAV  store.Blob
	Clip wire.Clip
}

// take is a clip on its way through a recipe.
type take struct {
	recipe
	task *engine.Task
	clip dsp.Clip
	// from is the time in the source of the clip's first frame, and crossfade the length of its blend.
	from, crossfade float64
	// intro is set when some seconds lead into the loop. Once it is joined on, the loop lies between two frames.
	intro              *take
	introLength        float64
	loopStart, loopEnd int
}

// operations is the one order in which they apply. Each does nothing unless the recipe asks for it.
var operations = []func(t *take) error{
	(*take).load, (*take).cut, (*take).warnOfClipping, (*take).trim, (*take).markPeriodic, (*take).splitAtLoopPoints,
	(*take).mono, (*take).resample, (*take).filter, (*take).gain, (*take).loop, (*take).joinIntro, (*take).fade, (*take).level,
}

var processStep = engine.Define("sound.process", func(task *engine.Task, r recipe) (processed, error) {
	t := &take{recipe: r, task: task}
	for _, operation := range operations {
		if err := errors.Join(operation(t), task.Context().Err()); err != nil {
			return processed{}, err
		}
	}
	return t.finish()
})

func (t *take) load() error {
	if t.Synth != nil {
		return t.synthesise()
	}
	file, err := t.task.Read(t.File)
	if err == nil {
		t.clip, err = soundfile.Decode(file)
	}
	if err != nil {
		return source.Path{Where: t.FileWhere}.Blame(err)
	}
	// An operation holds its input and its result, and the last also the file.
	const bytesPerSample = 14
	return t.task.Need(bytesPerSample * int64(len(t.clip.Channels)*t.clip.Frames()))
}

func (t *take) synthesise() error {
	switch {
	case t.Loop == nil:
	case t.Loop.Length == nil:
		t.Synth.Length = t.Synth.LoopLength()
	case *t.Loop.Length > synth.MaxLength:
		return t.errorAt(t.field("loop").Field("length"), "a synthesised loop lasts at most %d s", synth.MaxLength).WithHint("shorten it")
	default:
		t.Synth.Length = *t.Loop.Length
	}
	t.clip = t.Synth.Render(t.Treatment.Rate, t.Loop != nil)
	return nil
}

// loopMargin is how much of a loop, in seconds, is repeated at each end of a lossy file. Codecs smear a
// file's edges, and some decoders add up to 50 ms at its start. Inside margins, neither harms the seam.
const loopMargin = 0.1

func (t *take) finish() (processed, error) {
	clip := t.clip
	facts := wire.Clip{Rate: clip.Rate, Channels: len(clip.Channels)}
	if loudness := dsp.Loudness(clip); loudness > dsp.Silence {
		facts.Loudness, facts.Peak = new(exact.Round(loudness, 2)), new(exact.Round(dsp.Decibels(dsp.TruePeak(clip)), 2))
	}
	if t.Loop != nil {
		start, end := t.loopStart, t.loopEnd
		if t.intro == nil {
			if t.isLossy() {
				start = clip.FramesIn(loopMargin)
			}
			end = start + clip.Frames()
			clip = clip.Slice(-start, end)
		}
		facts.Loop = &wire.Loop{
			Start: clip.Seconds(start), End: clip.Seconds(end), StartFrame: start, EndFrame: end,
			From: exact.Round(t.from, 6), Crossfade: exact.Round(t.crossfade, 6),
		}
	}
	facts.Frames, facts.Duration = clip.Frames(), clip.Duration()
	wav, err := t.task.Put(soundfile.EncodeWAV(clip, t.Bits, facts.Loop))
	return processed{wav, facts}, err
}

func (t *take) isLossy() bool {
	return slices.ContainsFunc(t.Formats, func(name string) bool { return soundfile.Formats[name].Lossy() })
}

// field is the place of one of the document's own fields.
func (t *take) field(name string) source.Where { return t.Treatment.Where.Field(name) }

// errorAt blames a field for what it cannot do to this clip. Where many clips share the field, as the
// lines of a voice do, it points at the clip instead.
func (t *take) errorAt(field source.Where, format string, a ...any) *source.Diagnostic {
	if t.Origin != t.Treatment.Where {
		field = t.Origin
	}
	return source.Errorf(field, format, a...)
}
