package soundfile

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// LoopPoints are in frames. End is not played, and is zero for a loop that runs to the end of the file.
type LoopPoints struct{ Start, End int }

const loopHint = "set a forward loop in a sound editor, or write `loop: true` to have one found"

func noLoopPoints() error {
	return source.Fault("the file has no loop points: neither a WAV's smpl chunk, nor LOOPSTART in Ogg or FLAC").WithHint(loopHint)
}

// ReadLoopPoints gives the first loop that a file itself names. Its errors are each a source.Fault.
func ReadLoopPoints(file []byte) (LoopPoints, error) {
	file = afterTag(file)
	switch {
	case isWAV(file):
		chunks, err := waveChunks(file)
		if err != nil {
			return LoopPoints{}, err
		}
		return samplerLoop(chunks["smpl"])
	case bytes.HasPrefix(file, []byte("OggS")):
		pages, err := oggPages(file)
		if err != nil {
			return LoopPoints{}, err
		}
		for _, p := range packetsOf(pages) {
			for _, opening := range []string{"\x03vorbis", "OpusTags"} {
				if comments, found := bytes.CutPrefix(p.data, []byte(opening)); found {
					return commentedLoop(comments)
				}
			}
		}
	case bytes.HasPrefix(file, []byte("fLaC")):
		return commentedLoop(flacComments(file[4:]))
	}
	return LoopPoints{}, noLoopPoints()
}

func samplerLoop(chunk []byte) (LoopPoints, error) {
	const loopCount, kind, first, last = 28, 40, 44, 48
	word := func(at int) int { return int(little.Uint32(chunk[at:])) }
	if len(chunk) < last+4 || word(loopCount) == 0 {
		return LoopPoints{}, noLoopPoints()
	}
	if word(kind) != 0 {
		return LoopPoints{}, source.Fault("the file's loop plays backwards, or back and forth").WithHint(loopHint)
	}
	return LoopPoints{word(first), word(last) + 1}, nil
}

func flacComments(blocks []byte) []byte {
	const commentBlock, lastBlock = 4, 0x80
	for len(blocks) >= 4 {
		end := min(4+int(blocks[1])<<16+int(blocks[2])<<8+int(blocks[3]), len(blocks))
		if blocks[0]&^lastBlock == commentBlock {
			return blocks[4:end]
		} else if blocks[0]&lastBlock != 0 {
			break
		}
		blocks = blocks[end:]
	}
	return nil
}

// commentedLoop reads Vorbis comments: the encoder's name and a count, and then texts, each after its length.
func commentedLoop(block []byte) (LoopPoints, error) {
	frames := map[string]int{}
	for skip := 4; len(block) >= 4; skip = 0 {
		end := min(4+int(little.Uint32(block)), len(block))
		name, value, _ := strings.Cut(string(block[4:end]), "=")
		block = block[min(end+skip, len(block)):]
		key := strings.ReplaceAll(strings.ToUpper(name), "_", "")
		if key != "LOOPSTART" && key != "LOOPLENGTH" && key != "LOOPEND" {
			continue
		}
		count, err := strconv.ParseUint(strings.TrimSpace(value), 10, 30)
		if err != nil {
			return LoopPoints{}, source.Fault("the file's %s is %.40q, which is not a count of frames", name, value).WithHint("write it as a whole number, not as a time")
		}
		frames[key] = int(count)
	}
	start, found := frames["LOOPSTART"]
	if !found {
		return LoopPoints{}, noLoopPoints()
	}
	end := 0
	if length := frames["LOOPLENGTH"]; length > 0 {
		end = start + length
	}
	return LoopPoints{start, cmp.Or(end, frames["LOOPEND"])}, nil
}
