package imagefile

import (
	"bytes"
	"encoding/binary"
)

const jpegStart = "\xff\xd8"

// IsUprightJPEG says whether a file is a JPEG that is stored the way up that it is shown.
func IsUprightJPEG(file []byte) bool {
	return bytes.HasPrefix(file, []byte(jpegStart)) && jpegOrientation(file) <= 1
}

// BareJPEG leaves out a JPEG's orientation (APP1) and colour profile (APP2). glTF says that they count for nothing,
// but browsers obey them.
func BareJPEG(file []byte) []byte {
	const app1, app2, scan = 0xe1, 0xe2, 0xda
	bare, rest := []byte(jpegStart), file[len(jpegStart):]
	for len(rest) >= 4 && rest[0] == 0xff && rest[1] != scan && int(binary.BigEndian.Uint16(rest[2:])) <= len(rest)-2 {
		segment := rest[:2+int(binary.BigEndian.Uint16(rest[2:]))]
		if segment[1] != app1 && segment[1] != app2 {
			bare = append(bare, segment...)
		}
		rest = rest[len(segment):]
	}
	return append(bare, rest...)
}
