package sound

import (
	"image"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/codec/soundfile"
	"github.com/kiln/kiln/pipeline/internal/sound/plot"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// maxRows keeps the picture of a talkative voice to a size that viewers open.
const maxRows = 32

// picture draws the clips of a document, as they are before any lossy encoder.
func picture(list func(*source.Doc) ([]job, error)) func(*project.Context, *source.Doc) (image.Image, error) {
	return func(c *project.Context, doc *source.Doc) (image.Image, error) {
		jobs, err := list(doc)
		if err != nil {
			return nil, err
		}
		if len(jobs) > maxRows {
			c.Warn(source.Errorf(doc.Where, "the picture shows the first %d of %d clips", maxRows, len(jobs)).WithHint("`kiln serve` plays them all"))
		}
		rows := make([]plot.Row, min(len(jobs), maxRows))
		err = c.Each(len(rows), func(i int) (err error) {
			rows[i], err = jobs[i].row(c)
			return err
		})
		if err != nil {
			return nil, err
		}
		return plot.Draw(rows), nil
	}
}

func (j job) row(c *project.Context) (plot.Row, error) {
	result, err := j.process(c)
	if err != nil {
		return plot.Row{}, err
	}
	wav, err := c.Read(result.WAV)
	if err != nil {
		return plot.Row{}, err
	}
	samples, err := soundfile.Decode(wav)
	return plot.Row{Title: j.name, Samples: samples, Facts: result.Clip}, err
}
