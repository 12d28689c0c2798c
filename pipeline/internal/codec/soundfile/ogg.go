package soundfile

import (
	"bytes"
	"sync"
)

const (
	pageHeader = 27
	// Flags of an Ogg page.
	firstPage = 2
	lastPage  = 4
)

// page is a piece of an Ogg stream (RFC 3533).
type page struct {
	first, last bool
	// position counts the frames up to the last packet that ends on the page.
	position int64
	// lacing holds the sizes of the body's segments. One under 255 ends a packet.
	lacing, body []byte
}

// oggPages splits an Ogg file, and checks that each stream in it is whole. Decoders take a missing
// page, or a file that stops between pages, for a shorter sound.
func oggPages(file []byte) (pages []page, err error) {
	nextPage := map[uint32]uint32{}
	for rest := file; len(nextPage) > 0 || bytes.HasPrefix(rest, []byte("OggS")); {
		if len(rest) < pageHeader || len(rest) < pageHeader+int(rest[26]) {
			return nil, truncated("its Ogg stream has no last page")
		}
		p := page{
			first: rest[5]&firstPage != 0, last: rest[5]&lastPage != 0,
			position: int64(little.Uint64(rest[6:])), lacing: rest[pageHeader:][:rest[26]],
		}
		stream, number, size := little.Uint32(rest[14:]), little.Uint32(rest[18:]), pageHeader+len(p.lacing)
		for _, segment := range p.lacing {
			size += int(segment)
		}
		if size > len(rest) {
			return nil, truncated("it ends inside an Ogg page")
		}
		if checksum(rest[:size]) != little.Uint32(rest[22:]) || !p.first && number != nextPage[stream] {
			return nil, damaged("the Ogg page at byte %d is corrupt or out of order", len(file)-len(rest))
		}
		if nextPage[stream] = number + 1; p.last {
			delete(nextPage, stream)
		}
		p.body, rest = rest[pageHeader+len(p.lacing):size], rest[size:]
		pages = append(pages, p)
	}
	return pages, nil
}

// checksum is Ogg's CRC, which runs from the top bit, unlike those of hash/crc32.
func checksum(page []byte) (sum uint32) {
	table := checksumTable()
	for i, b := range page {
		if i >= 22 && i < 26 {
			b = 0 // The place of the sum itself.
		}
		sum = sum<<8 ^ table[byte(sum>>24)^b]
	}
	return sum
}

var checksumTable = sync.OnceValue(func() (table [256]uint32) {
	for i := range table {
		table[i] = uint32(i) << 24
		for range 8 {
			table[i] = table[i]<<1 ^ table[i]>>31*0x04c11db7
		}
	}
	return table
})

// packet is one packet of a stream. Its page is set if it is the last to end there.
type packet struct {
	data []byte
	page *page
}

// packetsOf joins the segments of one stream's pages.
func packetsOf(pages []page) (packets []packet) {
	var data []byte
	for i, p := range pages {
		before := len(packets)
		for _, size := range p.lacing {
			data, p.body = append(data, p.body[:size]...), p.body[size:]
			if size < 255 {
				packets, data = append(packets, packet{data: data}), nil
			}
		}
		if len(packets) > before {
			packets[len(packets)-1].page = &pages[i]
		}
	}
	return packets
}
