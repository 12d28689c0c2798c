package soundfile

import "slices"

// Format is a kind of file that can be shipped.
type Format struct {
	// MediaType is what a browser's canPlayType takes.
	MediaType string
	// Rates lists the only rates that the format can hold. It is nil if any will do.
	Rates []int
	// MaxRate, if set, is the highest of any rate.
	MaxRate     int
	MaxChannels int
	// encoder is ffmpeg's name for it, and quality is its setting where no bitrate is given.
	encoder string
	quality []string
}

// Formats is keyed by name, which is also the extension and ffmpeg's name for the container.
var Formats = map[string]Format{
	"wav": {MediaType: "audio/wav", MaxChannels: MaxChannels},
	"mp3": {MediaType: "audio/mpeg", MaxChannels: 2, encoder: "libmp3lame", quality: []string{"-q:a", "3"},
		Rates: []int{8000, 11025, 12000, 16000, 22050, 24000, 32000, 44100, 48000}},
	"ogg": {MediaType: `audio/ogg; codecs="vorbis"`, MaxRate: 200000, MaxChannels: MaxChannels, encoder: "libvorbis", quality: []string{"-q:a", "5"}},
	"opus": {MediaType: `audio/ogg; codecs="opus"`, MaxChannels: MaxChannels, encoder: "libopus",
		Rates: []int{8000, 12000, 16000, 24000, 48000}},
}

// Lossy reports whether the format is made by ffmpeg, and changes the samples.
func (f Format) Lossy() bool { return f.encoder != "" }

const highestUsualRate = 192000

// NearestRate is the lowest rate from the one wanted up that all the formats hold, or else their highest.
// Choosing it early keeps ffmpeg from resampling, which would move a loop's end off its frame.
func NearestRate(formats []string, wanted int) int {
	var shared []int
	for _, name := range formats {
		if most := Formats[name].MaxRate; most > 0 && wanted > most {
			wanted = highestUsualRate
		}
		if rates := Formats[name].Rates; shared == nil {
			shared = slices.Clone(rates)
		} else if rates != nil {
			shared = slices.DeleteFunc(shared, func(rate int) bool { return !slices.Contains(rates, rate) })
		}
	}
	if shared == nil {
		return wanted
	}
	at, _ := slices.BinarySearch(shared, wanted)
	return shared[min(at, len(shared)-1)]
}
