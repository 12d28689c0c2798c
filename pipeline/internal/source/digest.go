package source

import (
	"crypto/sha256"
	"encoding/binary"
)

// Digest hashes what a node says. Comments, spacing and quoting style do not count.
func (n *Node) Digest() [sha256.Size]byte { return sha256.Sum256(n.appendContent(nil)) }

func (n *Node) appendContent(out []byte) []byte {
	shape := byte(n.Kind)
	if n.quoted {
		shape |= 0x80
	}
	out = append(out, shape)
	for _, text := range []string{n.Key, n.Text} {
		out = append(binary.AppendUvarint(out, uint64(len(text))), text...)
	}
	out = binary.AppendUvarint(out, uint64(len(n.Items)))
	for _, item := range n.Items {
		out = item.appendContent(out)
	}
	return out
}
