// Package store keeps immutable blobs by their content, and small records by their key: on disk,
// and in a bucket that many machines share.
package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
)

// Digest is the SHA-256 of some bytes.
type Digest [sha256.Size]byte

// Sum hashes data.
func Sum(data []byte) Digest { return sha256.Sum256(data) }

func (d Digest) String() string { return hex.EncodeToString(d[:]) }

// ParseDigest reads what Digest.String wrote.
func ParseDigest(text string) (Digest, error) {
	raw, err := hex.DecodeString(text)
	if err != nil || len(raw) != sha256.Size {
		return Digest{}, fmt.Errorf("%q is not a SHA-256 digest", text)
	}
	return Digest(raw), nil
}

// Key names a record. It is the hash of a question, where a Digest is the hash of an answer.
type Key [sha256.Size]byte

func (k Key) String() string { return hex.EncodeToString(k[:]) }

// Blob names some bytes by their content. The zero Blob names nothing.
type Blob struct {
	Digest Digest
	Size   int64
}

// BlobOf names data, without storing it.
func BlobOf(data []byte) Blob { return Blob{Sum(data), int64(len(data))} }

// IsZero reports whether b names nothing.
func (b Blob) IsZero() bool { return b == Blob{} }

const blobPrefix = "blob:"

func (b Blob) String() string {
	if b.IsZero() {
		return ""
	}
	return blobPrefix + b.Digest.String() + ":" + strconv.FormatInt(b.Size, 10)
}

// MarshalText gives a form that Mentioned can find again anywhere in a JSON document.
func (b Blob) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (b *Blob) UnmarshalText(text []byte) (err error) {
	*b = Blob{}
	if len(text) == 0 {
		return nil
	}
	digest, size, _ := strings.Cut(strings.TrimPrefix(string(text), blobPrefix), ":")
	if b.Digest, err = ParseDigest(digest); err == nil {
		b.Size, err = strconv.ParseInt(size, 10, 64)
	}
	return err
}

// Mentioned lists the blobs that a JSON document names, each once.
func Mentioned(document []byte) []Blob {
	var blobs []Blob
	seen := map[Blob]bool{}
	for _, rest := range bytes.Split(document, []byte(`"`+blobPrefix))[1:] {
		var blob Blob
		text, _, _ := bytes.Cut(rest, []byte(`"`))
		if blob.UnmarshalText(text) == nil && !blob.IsZero() && !seen[blob] {
			seen[blob] = true
			blobs = append(blobs, blob)
		}
	}
	return blobs
}

// MarshalText gives the key in hexadecimal.
func (k Key) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, k[:]), nil }

// UnmarshalText reads what MarshalText wrote.
func (k *Key) UnmarshalText(text []byte) error {
	digest, err := ParseDigest(string(text))
	*k = Key(digest)
	return err
}
