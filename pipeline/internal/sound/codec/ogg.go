package codec

import (
	"bytes"
	"errors"
	"io"

	"github.com/jfreymuth/oggvorbis"

	"github.com/kiln/kiln/pipeline/internal/sound/dsp"
)

const (
	pageHeader = 27
	// Flags of an Ogg page.
	firstPage = 2
	lastPage  = 4
)

// vorbisOrder gives, for each channel in WAV's order, its place in a Vorbis frame.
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

// oggStreams counts the streams of an Ogg file, and checks that each is whole. Decoders take a
// missing page, or a file that stops between pages, for a shorter sound.
func oggStreams(file []byte) (int, error) {
	streams, nextPage := 0, map[uint32]uint32{}
	for rest := file; len(nextPage) > 0 || bytes.HasPrefix(rest, []byte("OggS")); {
		if len(rest) < pageHeader || len(rest) < pageHeader+int(rest[26]) {
			return 0, truncated("its Ogg stream has no last page")
		}
		flags, stream, page, size := rest[5], little.Uint32(rest[14:]), little.Uint32(rest[18:]), pageHeader+int(rest[26])
		for _, segment := range rest[pageHeader:size] {
			size += int(segment)
		}
		switch {
		case !bytes.HasPrefix(rest, []byte("OggS")) || flags&firstPage == 0 && page != nextPage[stream]:
			return 0, damaged("an Ogg page is missing at byte %d", len(file)-len(rest))
		case size > len(rest):
			return 0, truncated("it ends inside an Ogg page")
		case flags&firstPage != 0:
			streams++
		}
		if nextPage[stream] = page + 1; flags&lastPage != 0 {
			delete(nextPage, stream)
		}
		rest = rest[size:]
	}
	return streams, nil
}

func decodeVorbis(file []byte) (clip dsp.Clip, err error) {
	defer contain("Vorbis", &err)
	if streams, err := oggStreams(file); err != nil {
		return clip, err
	} else if streams > 1 {
		return clip, unsupported("chained Ogg, with several streams one after another")
	}
	reader, err := oggvorbis.NewReader(bytes.NewReader(file))
	if err != nil {
		return clip, damaged("%v", err)
	}
	channels := reader.Channels()
	if err := checkShape(reader.SampleRate(), channels, 0); err != nil {
		return clip, err
	}
	clip = dsp.NewClip(reader.SampleRate(), channels, 0)
	for buffer := make([]float32, 8192*channels); clip.Frames() <= MaxSamples/channels; {
		n, err := reader.Read(buffer)
		for channel, place := range vorbisOrder[channels] {
			for i := place; i < n; i += channels {
				clip.Channels[channel] = append(clip.Channels[channel], buffer[i])
			}
		}
		if errors.Is(err, io.EOF) {
			return clip, nil
		} else if err != nil {
			return clip, damaged("%v", err)
		}
	}
	return clip, errTooLong
}
