package imagefile

import "encoding/binary"

// A directory holds the tags of a TIFF file's first picture, or of an EXIF block, which has the same form.
type directory struct {
	order  binary.ByteOrder
	fields map[int]field
}

// A field is a tag's values, each of width bytes.
type field struct {
	width int
	data  []byte
}

// fieldWidths has the types that are bytes, text or whole numbers with no sign.
var fieldWidths = map[uint64]int{1: 1, 2: 1, 3: 2, 4: 4, 7: 1, 16: 8}

// readDirectory reads TIFF 6.0 and BigTIFF. It leaves out whatever lies beyond the file's end.
func readDirectory(file []byte) directory {
	d := directory{binary.BigEndian, map[int]field{}}
	if len(file) < 16 {
		return d
	}
	if file[0] == 'I' {
		d.order = binary.LittleEndian
	}
	// BigTIFF widens every offset and count to eight bytes.
	const bigTIFF = 43
	word, countWidth := 4, 2
	if d.order.Uint16(file[2:]) == bigTIFF {
		word, countWidth = 8, 8
	}
	rest := file[min(d.number(file[word:2*word]), uint64(len(file))):]
	if len(rest) < countWidth {
		return d
	}
	entrySize := 4 + 2*word
	entries := rest[countWidth:]
	for i := range int(min(d.number(rest[:countWidth]), uint64(len(entries)/entrySize))) {
		entry := entries[i*entrySize:][:entrySize]
		width := fieldWidths[d.number(entry[2:4])]
		size := min(d.number(entry[4:4+word]), uint64(len(file))) * uint64(width)
		data := entry[4+word:]
		if size > uint64(word) {
			data = file[min(d.number(data), uint64(len(file))):]
		}
		if size > 0 && size <= uint64(len(data)) {
			d.fields[int(d.number(entry[:2]))] = field{width, data[:size]}
		}
	}
	return d
}

// number reads all of some bytes as one number.
func (d directory) number(data []byte) uint64 {
	switch len(data) {
	case 1:
		return uint64(data[0])
	case 2:
		return uint64(d.order.Uint16(data))
	case 4:
		return uint64(d.order.Uint32(data))
	}
	return d.order.Uint64(data)
}

// value is one of a tag's numbers, or a fallback. It is capped, so that any two can be multiplied.
func (d directory) value(tag, index, fallback int) int {
	f := d.fields[tag]
	if index*f.width >= len(f.data) {
		return fallback
	}
	return int(min(d.number(f.data[index*f.width:][:f.width]), 1<<31-1))
}
