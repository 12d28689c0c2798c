package soundfile

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
)

var little = binary.LittleEndian

const (
	riffHeader  = 12
	chunkHeader = 8
	// A program that writes to a pipe cannot go back to fill in sizes. ffmpeg leaves 0xFFFFFFFF, SoX and
	// espeak-ng about 0x7FFFF000, arecord 0x80000000, and some leave zero.
	streamedSize = 0x7fff0000
)

func isWAV(file []byte) bool {
	signature := string(file[:min(4, len(file))])
	return slices.Contains([]string{"RIFF", "RIFX", "RF64", "BW64"}, signature) && (len(file) < riffHeader || string(file[8:riffHeader]) == "WAVE")
}

// waveChunks gives the chunks of a WAV or RF64 file by name. "fmt " and "data" are among them, and whole.
func waveChunks(file []byte) (map[string][]byte, error) {
	if bytes.HasPrefix(file, []byte("RIFX")) {
		return nil, unsupported("big-endian WAV (RIFX)")
	}
	if len(file) < riffHeader {
		return nil, truncated("it ends inside its header")
	}
	chunks := map[string][]byte{}
	for rest := file[riffHeader:]; ; {
		complete := chunks["fmt "] != nil && chunks["data"] != nil
		if complete && !startsChunk(rest) {
			return chunks, nil
		} else if len(rest) < chunkHeader {
			return nil, truncated("it ends before its format and samples have both been given")
		}
		name, size, body := string(rest[:4]), uint64(little.Uint32(rest[4:])), rest[chunkHeader:]
		if name == "data" {
			size = dataSize(size, chunks["ds64"], body)
		}
		if size > uint64(len(body)) && complete {
			return chunks, nil
		} else if size > uint64(len(body)) {
			return nil, truncated("its %q chunk should have %d bytes, but has %d", name, size, len(body))
		}
		rest = body[size:]
		// An odd chunk is followed by a byte of padding, which some programs forget.
		if size%2 == 1 && len(rest) > 0 && (!startsChunk(rest) || rest[0] == ' ') {
			rest = rest[1:]
		}
		if name == "data" && !complete && !isTrailer(rest) {
			return nil, damaged("its header counts %d bytes of samples, but %d more follow", size, len(rest))
		}
		if chunks[name] == nil && slices.Contains([]string{"fmt ", "data", "ds64", "fact", "smpl"}, name) {
			chunks[name] = body[:size]
		}
	}
}

// dataSize is the true size of the samples, given those in their own chunk and in RF64's.
func dataSize(size uint64, ds64, body []byte) uint64 {
	var wideSize uint64
	if len(ds64) >= 16 {
		wideSize = little.Uint64(ds64[8:])
	}
	switch {
	case size == math.MaxUint32 && wideSize != 0 && wideSize < math.MaxInt64:
		return wideSize
	case size >= streamedSize, size == 0 && !startsChunk(body):
		return uint64(len(body))
	}
	return size
}

// startsChunk reports whether some bytes open with a printable name and a size that could be true.
func startsChunk(rest []byte) bool {
	if len(rest) < chunkHeader || bytes.ContainsFunc(rest[:4], func(r rune) bool { return r < ' ' || r > '~' }) {
		return false
	}
	size := int64(little.Uint32(rest[4:]))
	return size <= int64(len(rest)) || size >= streamedSize || string(rest[:4]) == "data"
}

// isTrailer reports whether what follows the samples is tags or padding. If it is not, a recorder
// stopped before it brought the header up to date, and the rest of the take would be lost.
func isTrailer(rest []byte) bool {
	const scrap = 256
	rest = bytes.TrimLeft(rest, "\x00")
	return len(rest) <= scrap || startsChunk(rest) || bytes.HasPrefix(rest, []byte("ID3")) ||
		bytes.HasPrefix(rest, []byte("APETAGEX"))
}
