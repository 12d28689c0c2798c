package release

import (
	"bytes"
	"errors"
	"io"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/gzip"
)

// mediaTypes is fixed here, because the standard library's table varies with the machine.
var mediaTypes = map[string]string{
	".json": "application/json", ".glb": "model/gltf-binary", ".gltf": "model/gltf+json", ".wasm": "application/wasm",
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".webp": "image/webp", ".gif": "image/gif",
	".avif": "image/avif", ".svg": "image/svg+xml", ".ktx2": "image/ktx2",
	".wav": "audio/wav", ".mp3": "audio/mpeg", ".ogg": "audio/ogg", ".opus": "audio/ogg", ".flac": "audio/flac", ".m4a": "audio/mp4",
	".mp4": "video/mp4", ".webm": "video/webm",
	".ttf": "font/ttf", ".otf": "font/otf", ".woff": "font/woff", ".woff2": "font/woff2",
	".txt": "text/plain; charset=utf-8", ".md": "text/markdown; charset=utf-8", ".csv": "text/csv; charset=utf-8",
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".xml": "application/xml",
}

// MediaType is the content type of a file's extension, or "" for one that is not known.
func MediaType(extension string) string { return mediaTypes[extension] }

// compressible holds the extensions of the formats that have no compression of their own.
var compressible = map[string]bool{
	".json": true, ".glb": true, ".gltf": true, ".wasm": true, ".svg": true, ".wav": true, ".ttf": true, ".otf": true,
	".txt": true, ".md": true, ".csv": true, ".html": true, ".css": true, ".js": true, ".xml": true,
}

// Encoding is a way to precompress a file, for a web server to send in its place.
type Encoding struct {
	// Name is the value of Content-Encoding.
	Name, suffix string
	writer       func(io.Writer) io.WriteCloser
}

// Encodings are those that web servers look for beside a file.
var Encodings = []Encoding{
	{"gzip", ".gz", func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) }},
	{"br", ".br", func(w io.Writer) io.WriteCloser { return brotli.NewWriter(w) }},
}

func (e Encoding) compress(read func() ([]byte, error)) ([]byte, error) {
	data, err := read()
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	writer := e.writer(&packed)
	_, err = writer.Write(data)
	err = errors.Join(err, writer.Close())
	return packed.Bytes(), err
}
