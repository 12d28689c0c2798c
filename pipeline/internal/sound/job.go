package sound

import (
	"cmp"
	"errors"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/codec/soundfile"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const synthRate = 44100

// job is one clip to make: a sound, a loop of an engine set or a line of a voice.
type job struct {
	// name is that of its files, with no extension.
	name      string
	origin    Origin
	treatment Treatment
	loop      *Loop
	output    Output
	speakable bool
}

// process gathers the job's source and runs its step.
func (j job) process(c *project.Context) (processed, error) {
	r := recipe{Origin: j.origin.Where, Treatment: j.treatment, Loop: j.loop, Formats: slices.Sorted(slices.Values(j.output.Format)), Bits: j.output.Bits}
	var err error
	switch file, patch := j.origin.File, j.origin.Synth; {
	case file != nil && (patch == nil || c.Exists(*file)):
		r.FileWhere, r.Cut = file.Where, j.origin.Cut
		r.File, r.Points, err = j.read(c, *file)
	case patch == nil:
		err = source.Errorf(j.origin.Where, "there is nothing to play").WithHint("add `file: NAME.wav`, or a placeholder such as `synth: beep`")
	case file == nil && j.origin.Cut != nil:
		err = source.Errorf(j.origin.Where.Field("cut"), "there is no file to cut").WithHint("give the synth a `length`")
	case file == nil && j.loopsFromSource():
		err = source.Errorf(j.treatment.Where.Field("loop"), "there is no file to take loop points from").WithHint("write `loop: true`")
	default:
		if file != nil {
			c.Warn(source.Errorf(file.Where, "%s does not exist, so the synth stands in for it", file.Text).WithHint("add the file when it is ready"))
		}
		r.Treatment.Rate = soundfile.NearestRate(r.Formats, cmp.Or(r.Treatment.Rate, synthRate))
		settled, mistake := patch.Patch(r.Treatment.Rate)
		r.Synth, err = &settled, mistake
	}
	if err != nil {
		return processed{}, err
	}
	return processStep.Run(c, r)
}

func (j job) loopsFromSource() bool { return j.loop != nil && j.loop.Enabled.FromSource }

// read gives a file in a format that kiln decodes itself, and its loop points if they are asked for.
func (j job) read(c *project.Context, file source.Path) (blob store.Blob, points *soundfile.LoopPoints, err error) {
	blob, err = c.File(file)
	if missing, ok := errors.AsType[*source.Diagnostic](err); ok && j.speakable && !c.Exists(file) {
		return blob, nil, missing.WithHint("record it, or run `kiln generate` to have it spoken; %s", missing.Hint)
	} else if err != nil {
		return blob, nil, err
	}
	content, err := c.Read(blob)
	if err == nil && j.loopsFromSource() {
		points = new(soundfile.LoopPoints)
		*points, err = soundfile.ReadLoopPoints(content)
	}
	if err == nil && soundfile.NeedsFFmpeg(content) {
		blob, err = extract(c, blob, file)
	}
	return blob, points, file.Blame(err)
}

// ship makes the job's clip in each of its formats.
func (j job) ship(c *project.Context) (wire.Clip, error) {
	result, err := j.process(c)
	if err != nil {
		return wire.Clip{}, err
	}
	c.Snapshot(result.WAV)
	for _, name := range j.output.Format {
		format, blob := soundfile.Formats[name], result.WAV
		if format.Lossy() {
			if blob, err = encode(c, blob, name, j.output.Bitrate, j.treatment.Where); err != nil {
				return wire.Clip{}, err
			}
		}
		result.Clip.Audio = append(result.Clip.Audio, wire.Audio{Format: name, Type: format.MediaType, File: c.Ship(j.name+"."+name, blob)})
	}
	return result.Clip, nil
}

func shipAll(c *project.Context, jobs []job) ([]wire.Clip, error) {
	clips := make([]wire.Clip, len(jobs))
	err := c.Each(len(jobs), func(i int) (err error) {
		clips[i], err = jobs[i].ship(c)
		return err
	})
	return clips, err
}

func stats(clips []wire.Clip) wire.Stats {
	seconds := 0.0
	for _, clip := range clips {
		seconds += clip.Duration
	}
	return wire.Stats{"clips": float64(len(clips)), "seconds": exact.Round(seconds, 3)}
}
