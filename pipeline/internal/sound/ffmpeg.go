package sound

import (
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/codec/soundfile"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const installHint = "install it (`apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`)"

// conversion is the params of a step that runs ffmpeg. Version is there to be part of the key.
type conversion struct {
	Version string
	File    store.Blob
	Format  string
	Bitrate int
}

// These steps always run locally, and so find the same ffmpeg on the PATH as the coordinator did.
var (
	extractStep = engine.Define("sound.extract", func(t *engine.Task, p conversion) (store.Blob, error) {
		return rewrite(t, p.File, func(file []byte) ([]byte, error) { return soundfile.Extract(t.Context(), file) })
	})
	encodeStep = engine.Define("sound.encode", func(t *engine.Task, p conversion) (store.Blob, error) {
		return rewrite(t, p.File, func(wav []byte) ([]byte, error) { return soundfile.Encode(t.Context(), wav, p.Format, p.Bitrate) })
	})
)

func rewrite(t *engine.Task, blob store.Blob, change func([]byte) ([]byte, error)) (store.Blob, error) {
	content, err := t.Read(blob)
	if err == nil {
		content, err = change(content)
	}
	if err != nil {
		return store.Blob{}, err
	}
	return t.Put(content)
}

// extract turns an MP3, a video or the like into a WAV file.
func extract(c *project.Context, blob store.Blob, file source.Path) (store.Blob, error) {
	tool, err := c.Tool("ffmpeg")
	if err != nil {
		return blob, source.Errorf(file.Where, "%s is not PCM or float WAV, FLAC or Ogg Vorbis, so reading it needs ffmpeg: %v", file.Text, err).
			WithHint("%s, or export the sound as PCM WAV", installHint)
	}
	blob, err = extractStep.Run(c, conversion{Version: tool.Version, File: blob})
	return blob, source.Path{Where: file.Where}.Blame(err)
}

// encode turns a WAV file into a lossy format that the document at where asks for.
func encode(c *project.Context, wav store.Blob, format string, bitrate int, where source.Where) (store.Blob, error) {
	tool, err := c.Tool("ffmpeg")
	if err != nil {
		return wav, source.Errorf(where.Field("format"), "writing %s needs ffmpeg: %v", format, err).WithHint("%s, or use `format: wav`", installHint)
	}
	blob, err := encodeStep.Run(c, conversion{Version: tool.Version, File: wav, Format: format, Bitrate: bitrate})
	return blob, source.Path{Where: where.Field("format")}.Blame(err)
}
