package sound

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// engineLoudness leaves room for two loops of a set to play at once.
const engineLoudness = -18.0

// readSound decodes a sound, and settles the defaults that depend on other fields.
func readSound(doc *source.Doc) (def Definition, err error) {
	if err := doc.Decode(&def); err != nil {
		return def, err
	}
	if len(def.Engine) > 0 {
		def.Channel, def.Loudness = cmp.Or(def.Channel, "engine"), cmp.Or(def.Loudness, new(engineLoudness))
		def.Loop = cmp.Or(def.Loop, &Loop{Enabled: looping{On: true}})
		slices.SortStableFunc(def.Engine, func(a, b EngineLoop) int { return cmp.Compare(a.RPM, b.RPM) })
	}
	if def.Loop != nil && !def.Loop.Enabled.On {
		def.Loop = nil
	}
	def.Channel = cmp.Or(def.Channel, "effects")
	def.Preload = cmp.Or(def.Preload, new(def.Channel == "effects" || def.Channel == "engine"))
	return def, errors.Join(check(def.Treatment, def.Output), def.checkLoops(doc.Where))
}

func (def Definition) checkLoops(where source.Where) error {
	if def.Loop == nil && len(def.Engine) > 0 {
		return source.Errorf(where.Field("loop"), "an engine set is made of loops").WithHint("remove `loop: false`")
	}
	if def.Loop != nil && def.Fade != (Fade{}) {
		return source.Errorf(where.Field("fade"), "a loop that fades would dip each time it repeats").
			WithHint("remove the fade, and let the game fade the loop as it starts and stops")
	}
	if l := def.Loop; l != nil && l.Enabled.FromSource && (l.Length != nil || l.Crossfade != nil || def.Trim != nil && def.Trim.Enabled) {
		return source.Errorf(where.Field("loop"), "the file's own loop points leave nothing for a length, a crossfade or a trim to decide").
			WithHint("remove that field, or write `loop: true`; `cut` can shorten what leads into the loop")
	}
	for i := 1; i < len(def.Engine); i++ {
		if loop := def.Engine[i]; loop.RPM == def.Engine[i-1].RPM {
			return source.Errorf(loop.Where.Field("rpm"), "the set already has a loop at %g rpm", loop.RPM).WithHint("give each loop its own speed")
		}
	}
	return nil
}

// jobs lists the one clip of a sound, or each loop of an engine set.
func (def Definition) jobs(id string) []job {
	whole := job{name: id, origin: def.Origin, treatment: def.Treatment, loop: def.Loop, output: def.Output}
	if len(def.Engine) == 0 {
		return []job{whole}
	}
	jobs := make([]job, len(def.Engine))
	for i, loop := range def.Engine {
		origin := loop.Origin
		if origin.File == nil && origin.Synth == nil {
			origin.File = def.File
		}
		if origin.File != nil {
			origin.Cut = cmp.Or(origin.Cut, def.Cut)
		}
		if patch := cmp.Or(origin.Synth, def.Synth); patch != nil {
			origin.Synth = new(*patch)
			origin.Synth.RPM = &loop.RPM
		}
		jobs[i] = whole
		jobs[i].name, jobs[i].origin = fmt.Sprintf("%s/%g", id, loop.RPM), origin
	}
	return jobs
}

func soundJobs(doc *source.Doc) ([]job, error) {
	def, err := readSound(doc)
	return def.jobs(doc.ID), err
}

func buildSound(c *project.Context, doc *source.Doc) (wire.Asset, error) {
	def, err := readSound(doc)
	if err != nil {
		return wire.Asset{}, err
	}
	clips, err := shipAll(c, def.jobs(doc.ID))
	if err != nil {
		return wire.Asset{}, err
	}
	sound := wire.Sound{Channel: def.Channel, Preload: *def.Preload, Clip: clips[0], Data: json.RawMessage(def.Data)}
	for i, loop := range def.Engine {
		sound.Engine = append(sound.Engine, wire.EngineLoop{RPM: loop.RPM, Clip: clips[i]})
	}
	asset := wire.Asset{Files: map[string]wire.Ref{"audio": sound.Audio[0].File}, Stats: stats(clips)}
	for _, audio := range sound.Audio[1:] {
		asset.Files["audio."+audio.Format] = audio.File
	}
	asset.Files["data"], err = c.ShipJSON(doc.ID+".json", sound)
	return asset, err
}

func wantedSound(_ *project.Context, doc *source.Doc) ([]project.Wanted, error) {
	def, err := readSound(doc)
	if err != nil || def.Prompt == "" {
		return nil, err
	}
	if def.File == nil {
		return nil, source.Errorf(doc.Where.Field("prompt"), "the prompt has no file to make").WithHint("add `file: %s.wav`", doc.Name)
	}
	values := map[string]string{"name": doc.Name, "prompt": def.Prompt}
	return []project.Wanted{{Path: *def.File, Command: "sound", Values: values}}, nil
}
