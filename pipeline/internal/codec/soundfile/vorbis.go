package soundfile

import (
	"bytes"
	"errors"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
	"github.com/kiln/kiln/pipeline/internal/codec/vorbis"
)

// vorbisOrder gives, for each channel in WAV's order, its place in a Vorbis stream.
var vorbisOrder = map[int][]int{
	1: {0}, 2: {0, 1}, 3: {0, 2, 1}, 4: {0, 1, 2, 3}, 5: {0, 2, 1, 3, 4}, 6: {0, 2, 1, 5, 3, 4},
	7: {0, 2, 1, 6, 5, 3, 4}, 8: {0, 2, 1, 7, 5, 6, 3, 4},
}

// holdsVorbis reports whether an Ogg file opens with a Vorbis stream and no other, such as a video.
// A file too short to tell is taken for one, so that it is reported as truncated.
func holdsVorbis(file []byte) bool {
	const firstPageSize = pageHeader + 1 + 30
	return len(file) < firstPageSize+pageHeader ||
		bytes.HasPrefix(file[pageHeader+1:], []byte("\x01vorbis")) && file[firstPageSize+5]&firstPage == 0
}

func decodeVorbis(file []byte) (dsp.Clip, error) {
	const headers = 3
	pages, err := oggPages(file)
	if err != nil {
		return dsp.Clip{}, err
	}
	if slices.ContainsFunc(pages[1:], func(p page) bool { return p.first }) {
		return dsp.Clip{}, unsupported("chained Ogg, with several streams one after another")
	}
	packets := packetsOf(pages)
	if len(packets) < headers {
		return dsp.Clip{}, damaged("%v", vorbis.ErrHeader)
	}
	id, err := vorbis.Identify(packets[0].data)
	if err != nil {
		return dsp.Clip{}, damaged("%v", err)
	}
	if err := checkShape(id.Rate, id.Channels, 0); err != nil {
		return dsp.Clip{}, err
	}
	switch decoder, err := vorbis.NewDecoder(id, packets[2].data); {
	case errors.Is(err, vorbis.ErrOldFloor):
		return dsp.Clip{}, unsupported("Vorbis from before version 1.0 (floor type 0)")
	case err != nil:
		return dsp.Clip{}, damaged("%v", err)
	default:
		return decodePackets(decoder, packets[headers:])
	}
}

// decodePackets trims both ends as the pages' positions say. The first may put the start before or
// after zero, and the last may end the sound partway through a block.
func decodePackets(decoder *vorbis.Decoder, packets []packet) (dsp.Clip, error) {
	clip := dsp.NewClip(decoder.Rate, decoder.Channels, 0)
	var origin, end int64
	placed := false
	for _, p := range packets {
		if err := decoder.Decode(p.data, clip.Channels); err != nil {
			return clip, damaged("%v at %.3f s", err, clip.Duration())
		}
		if clip.Frames() > MaxSamples/decoder.Channels {
			return clip, errTooLong
		}
		if p.page == nil {
			continue
		}
		if !placed && !p.page.last && clip.Frames() > 0 {
			origin, placed = p.page.position-int64(clip.Frames()), true
		}
		end = p.page.position - origin
	}
	to := max(0, min(end, int64(clip.Frames())))
	decoded := clip.Slice(int(min(max(0, -origin), to)), int(to))
	for channel, place := range vorbisOrder[decoder.Channels] {
		clip.Channels[channel] = decoded.Channels[place]
	}
	return clip, checkSamples(clip)
}
