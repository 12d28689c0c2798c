package soundfile

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// containers are those that ffmpeg may open. Playlists are left out, since they name other files and hosts.
const containers = "mp3,mov,matroska,avi,ogg,aac,aiff,caf,asf,flv,mpeg,mpegts,w64,wav,au,wv"

// Extract converts the first sound track of an MP3, a video or the like to a WAV file of floats.
// What is wrong with the file is a source.Fault.
func Extract(ctx context.Context, file []byte) ([]byte, error) {
	if err := checkWhole(afterTag(file)); err != nil {
		return nil, err
	}
	// Stopping just past the limit leaves Decode to refuse the file.
	limit := strconv.Itoa(4*MaxSamples + 1<<16)
	wav, err := convert(ctx, file, "-map", "0:a:0", "-c:a", "pcm_f32le", "-fs", limit, "-f", "wav")
	switch refusal, refused := errors.AsType[complaint](err); {
	case !refused:
		return wav, err
	case strings.Contains(string(refusal), "matches no streams"):
		return nil, source.Fault("the file has no sound track").WithHint("export it again with its sound")
	default:
		return nil, source.Fault("the file is truncated, damaged or not a sound: %v", refusal).
			WithHint("check that it plays to its end, and export it again")
	}
}

// Encode converts a WAV file to a lossy format. A bitrate, in kbit/s, of zero leaves the format's own quality.
func Encode(ctx context.Context, wav []byte, format string, bitrate int) ([]byte, error) {
	quality := Formats[format].quality
	if bitrate > 0 {
		quality = []string{"-b:a", strconv.Itoa(bitrate) + "k"}
	}
	encoder := Formats[format].encoder
	file, err := convert(ctx, wav, slices.Concat([]string{"-c:a", encoder}, quality, []string{"-f", format})...)
	if refusal, ok := errors.AsType[complaint](err); ok {
		return nil, source.Fault("the file cannot be written as %s: %v", format, refusal).
			WithHint("try another `bitrate` or `rate`, and check that `ffmpeg -encoders` lists %s", encoder)
	}
	return file, err
}

// complaint is the first error that ffmpeg printed.
type complaint string

func (c complaint) Error() string { return fmt.Sprintf("ffmpeg says %q", string(c)) }

// logPrefix holds an address in memory, which would make a message differ from run to run.
var logPrefix = regexp.MustCompile(`\[[^\]]* @ [^\]]*\] |^input: `)

// convert uses real files: MP3 written to a pipe loses its gapless header, and MP4 cannot be read from one.
func convert(ctx context.Context, input []byte, options ...string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "kiln-ffmpeg-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if err := os.WriteFile(filepath.Join(folder, "input"), input, 0o600); err != nil {
		return nil, err
	}
	command := exec.CommandContext(ctx, "ffmpeg", slices.Concat(
		[]string{"-nostdin", "-v", "error", "-xerror", "-protocol_whitelist", "file", "-format_whitelist", containers},
		[]string{"-i", "input", "-map_metadata", "-1", "-fflags", "+bitexact", "-flags:a", "+bitexact"},
		options, []string{"output"})...)
	command.Dir = folder
	said, err := command.CombinedOutput()
	// After some errors, such as a video that ends early, ffmpeg still exits with success.
	if first, _, _ := strings.Cut(string(said), "\n"); first != "" && ctx.Err() == nil {
		return nil, complaint(logPrefix.ReplaceAllString(strings.TrimSpace(first), ""))
	} else if err != nil {
		return nil, fmt.Errorf("running ffmpeg: %w", cmp.Or(ctx.Err(), err))
	}
	return os.ReadFile(filepath.Join(folder, "output"))
}

// checkWhole finds the truncations that ffmpeg passes over in silence.
func checkWhole(file []byte) error {
	var size uint32
	switch {
	case bytes.HasPrefix(file, []byte("OggS")):
		_, err := oggPages(file)
		return err
	case len(file) < 64:
		return nil
	case bytes.HasPrefix(file, []byte("FORM")):
		size = binary.BigEndian.Uint32(file[4:])
	case file[0] == 0xff:
		size = mp3Size(file)
	}
	if int(size) > len(file) {
		return truncated("its header counts %d bytes, but it has %d", size, len(file))
	}
	return nil
}

// mp3Size is the count of bytes in the Xing header of an MP3's first frame, or zero.
func mp3Size(file []byte) uint32 {
	const hasFramesAndBytes = 3
	at := max(bytes.Index(file[:48], []byte("Xing")), bytes.Index(file[:48], []byte("Info")))
	if at < 0 || file[at+7]&hasFramesAndBytes != hasFramesAndBytes {
		return 0
	}
	return binary.BigEndian.Uint32(file[at+12:])
}
