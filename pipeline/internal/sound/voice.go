package sound

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"unicode/utf8"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const voiceLoudness = -16.0

// lineName is safe in a path, since a line's name becomes that of its file.
var lineName = regexp.MustCompile(`^[\pL\pN_][\pL\pM\pN_. -]*$`)

// maxLineName is kept out of the pattern, where a count would add 5 ms to the start of every run.
const maxLineName = 100

// readVoice decodes a voice, sorts its lines, and settles the defaults.
func readVoice(doc *source.Doc) (def Voice, err error) {
	if err := doc.Decode(&def); err != nil {
		return def, err
	}
	if def.Trim == nil {
		def.Trim = new(Trim)
		err = source.Decode(nil, source.NewScope(0), def.Trim)
	}
	def.Mono, def.Loudness = cmp.Or(def.Mono, new(true)), cmp.Or(def.Loudness, new(voiceLoudness))
	def.Lines = def.Lines.Sorted()
	errs := []error{err, check(def.Treatment, def.Output)}
	if len(def.Lines) == 0 {
		errs = append(errs, source.Errorf(doc.Where.Field("lines"), "the voice has no lines").WithHint("add one, such as `go: {text: Go!, file: go.wav}`"))
	}
	for i := range def.Lines {
		entry := &def.Lines[i]
		if !lineName.MatchString(entry.Name) || utf8.RuneCountInString(entry.Name) > maxLineName {
			errs = append(errs, source.Errorf(entry.Where.Name(), "%q cannot name a line", entry.Name).
				WithHint("use up to %d letters, digits, dashes and underscores", maxLineName))
		}
		entry.Value.Kind = cmp.Or(entry.Value.Kind, entry.Name)
		entry.Value.File = cmp.Or(entry.Value.File, &source.Path{Text: doc.Name + "/" + entry.Name + ".wav", Where: entry.Where})
	}
	return def, errors.Join(errs...)
}

func (def Voice) jobs(id string) []job {
	jobs := make([]job, len(def.Lines))
	for i, line := range def.Lines {
		jobs[i] = job{
			name: id + "/" + line.Name, origin: Origin{Where: line.Where, File: line.Value.File, Cut: line.Value.Cut},
			treatment: def.Treatment, output: def.Output, speakable: line.Value.speakable(),
		}
	}
	return jobs
}

func voiceJobs(doc *source.Doc) ([]job, error) {
	def, err := readVoice(doc)
	return def.jobs(doc.ID), err
}

func buildVoice(c *project.Context, doc *source.Doc) (wire.Asset, error) {
	def, err := readVoice(doc)
	if err != nil {
		return wire.Asset{}, err
	}
	clips, err := shipAll(c, def.jobs(doc.ID))
	if err != nil {
		return wire.Asset{}, err
	}
	voice := wire.Voice{Lines: map[string]wire.Sound{}, Kinds: map[string][]string{}}
	asset := wire.Asset{Files: map[string]wire.Ref{}, Stats: stats(clips)}
	for i, entry := range def.Lines {
		line := entry.Value
		voice.Lines[entry.Name] = wire.Sound{
			Channel: "voice", Preload: def.Preload, Clip: clips[i], Kind: line.Kind, Text: line.Text,
			Data: json.RawMessage(source.MergeData(def.Data, line.Data)),
		}
		voice.Kinds[line.Kind] = append(voice.Kinds[line.Kind], entry.Name)
		asset.Files["line."+entry.Name] = clips[i].Audio[0].File
	}
	asset.Files["data"], err = c.ShipJSON(doc.ID+".json", voice)
	return asset, err
}

func wantedLines(_ *project.Context, doc *source.Doc) ([]project.Wanted, error) {
	def, err := readVoice(doc)
	if err != nil {
		return nil, err
	}
	var wanted []project.Wanted
	for _, entry := range def.Lines {
		if line := entry.Value; line.speakable() {
			wanted = append(wanted, project.Wanted{Path: *line.File, Command: "speech", Values: map[string]string{
				"name": entry.Name, "voice": doc.Name, "kind": line.Kind, "text": line.Text,
				"speaker": cmp.Or(def.Speaker, doc.Name), "prompt": def.Prompt,
			}})
		}
	}
	return wanted, nil
}

// speakable reports whether `kiln generate` can make the line's file. One that is cut holds more than its text.
func (l Line) speakable() bool { return l.Text != "" && l.Cut == nil }
