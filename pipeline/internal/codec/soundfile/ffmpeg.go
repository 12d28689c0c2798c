package soundfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// containers are those that ffmpeg may open. Playlists are left out, since they name other files and hosts.
const containers = "mp3,mov,matroska,avi,ogg,aac,aiff,caf,asf,flv,mpeg,mpegts,w64,wav,au,wv"

// Extract converts the first sound track of an MP3, a video or the like to a WAV file of floats.
// What is wrong with the file is a source.Fault.
func Extract(ctx context.Context, file []byte) ([]byte, error) {
	in, err := tidy(file)
	if err != nil {
		return nil, err
	}
	// Stopping just past the limit leaves Decode to refuse the file.
	limit := strconv.Itoa(4*MaxSamples + 1<<16)
	wav, err := convert(ctx, in, "-map", "0:a:0", "-c:a", "pcm_f32le", "-fs", limit, "-f", "wav")
	switch refusal, refused := errors.AsType[complaint](err); {
	case err == nil && in.padding > 0:
		return withoutPadding(wav, in.padding)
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
	in := input{data: wav}
	if format == "opus" {
		layout, err := opusLayout(wav)
		if err != nil {
			return nil, err
		}
		in.filter = layout
	}
	file, err := convert(ctx, in, slices.Concat([]string{"-c:a", encoder}, quality, []string{"-f", format})...)
	if refusal, ok := errors.AsType[complaint](err); ok {
		return nil, source.Fault("the file cannot be written as %s: %v", format, refusal).
			WithHint("try another `bitrate` or `rate`, and check that `ffmpeg -encoders` lists %s", encoder)
	}
	return file, err
}

// opusLayout gives the filter that names a surround sound's speakers as Opus does. Opus has one layout for each count
// of channels, and does not tell a pair at the sides from a pair behind.
func opusLayout(wav []byte) (filter string, err error) {
	const back, side = 0x30, 0x600
	format, _, err := parseWAV(wav)
	usual := dsp.NewClip(format.rate, format.channels, 0).Layout()
	switch {
	case err != nil || format.channels <= 2 || format.speakers == usual:
		return "", err
	case format.speakers&^side|back == usual:
		return fmt.Sprintf("channelmap=channel_layout=0x%x", usual), nil
	}
	return "", source.Fault("opus has no layout for these %d speakers (channel mask 0x%x)", format.channels, format.speakers).
		WithHint("export it as stereo, 3.0, quad, 5.0, 5.1, 6.1 or 7.1, or add `mono: true`, or use wav")
}

// input is a file for ffmpeg, with its container if that is known, and any filter that it needs.
type input struct {
	data              []byte
	container, filter string
	// padding is how many frames at the end may be an encoder's filling.
	padding int
}

// complaint is the first error that ffmpeg printed.
type complaint string

func (c complaint) Error() string { return fmt.Sprintf("ffmpeg says %q", string(c)) }

// logPrefix holds an address in memory, which would make a message differ from run to run.
var logPrefix = regexp.MustCompile(`\[[^\]]* @ [^\]]*\] |^input: `)

// aboutCover matches what ffmpeg says of a cover picture that is not of the type that its tag gives.
var aboutCover = regexp.MustCompile(`(?m)^\[(png|mjpeg|bmp|gif|webp) @.*\n(\s+Last message repeated.*\n)?`)

// convert uses real files: MP3 written to a pipe loses its gapless header, and MP4 cannot be read from one.
func convert(ctx context.Context, in input, options ...string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "kiln-ffmpeg-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if err := os.WriteFile(filepath.Join(folder, "input"), in.data, 0o600); err != nil {
		return nil, err
	}
	var container []string
	if in.container != "" {
		container = []string{"-f", in.container}
	}
	if in.filter != "" {
		options = append(options, "-af", in.filter)
	}
	command := exec.CommandContext(ctx, "ffmpeg", slices.Concat(
		[]string{"-nostdin", "-v", "error", "-xerror", "-protocol_whitelist", "file", "-format_whitelist", containers}, container,
		[]string{"-i", "input", "-map_metadata", "-1", "-fflags", "+bitexact", "-flags:a", "+bitexact"},
		options, []string{"output"})...)
	command.Dir = folder
	said, err := command.CombinedOutput()
	// After some errors, such as a video that ends early, ffmpeg still exits with success.
	if first, _, _ := strings.Cut(aboutCover.ReplaceAllString(string(said), ""), "\n"); first != "" && ctx.Err() == nil {
		return nil, complaint(logPrefix.ReplaceAllString(strings.TrimSpace(first), ""))
	} else if err != nil {
		return nil, fmt.Errorf("running ffmpeg: %w", cmp.Or(ctx.Err(), err))
	}
	return os.ReadFile(filepath.Join(folder, "output"))
}
