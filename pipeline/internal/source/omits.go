package source

import (
	"strconv"
	"strings"
)

// Omits says whether a place is in a field that the document leaves out, and whose value is therefore a default.
func (d *Doc) Omits(w Where) bool {
	n := d.Root
	for _, step := range strings.Split(w.path(), "/")[1:] {
		if i, err := strconv.Atoi(step); err == nil && n.Kind == List && i >= 0 && i < len(n.Items) {
			n = n.Items[i]
			continue
		}
		// A short form may stand for any of its fields.
		if n.Kind != Mapping || step == atKey {
			return n.Kind == Null
		}
		if n = n.Get(keyUnescaper.Replace(step)); n == nil {
			return true
		}
	}
	return false
}
