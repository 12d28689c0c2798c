package extract

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// The field numbers in this file are those of OpenStreetMap's fileformat.proto and osmformat.proto.

const (
	headerBlock = "OSMHeader"
	dataBlock   = "OSMData"
	// maxBlockBytes is the format's own limit.
	maxBlockBytes = 32 << 20
)

func (e *Extract) readPBF(raw []byte) error {
	for len(raw) > 0 {
		if len(raw) < 4 || int64(binary.BigEndian.Uint32(raw)) > int64(len(raw)-4) {
			return errDamaged
		}
		end := 4 + int(binary.BigEndian.Uint32(raw))
		header, err := parse(raw[4:end])
		size := header.number(3, -1)
		raw = raw[end:]
		if err != nil || size < 0 || size > int64(len(raw)) {
			return errDamaged
		}
		if err := e.readBlock(string(header.bytes(1)), raw[:size]); err != nil {
			return err
		}
		raw = raw[size:]
	}
	return nil
}

func (e *Extract) readBlock(kind string, blob []byte) error {
	if kind != headerBlock && kind != dataBlock {
		return nil
	}
	data, err := unpack(blob)
	if err != nil {
		return err
	}
	// Bytes count too, or a small file could unpack for ever to nothing of use.
	if err := e.count(len(data) / 32); err != nil {
		return err
	}
	m, err := parse(data)
	if err != nil {
		return err
	}
	if kind == dataBlock {
		return e.readData(&m)
	}
	for _, feature := range m[4] {
		if !slices.Contains([]string{"OsmSchema-V0.6", "DenseNodes", "LocationsOnWays"}, string(feature)) {
			return fmt.Errorf("it needs the feature %.40q, which a plain extract does not", feature)
		}
	}
	return nil
}

func unpack(blob []byte) ([]byte, error) {
	m, err := parse(blob)
	switch {
	case err != nil || m[1] != nil:
		return m.bytes(1), err
	case m[3] == nil:
		return nil, errors.New("its blocks are not compressed with zlib, so save it again with the default compression")
	}
	reader, err := zlib.NewReader(bytes.NewReader(m.bytes(3)))
	if err != nil {
		return nil, errDamaged
	}
	data, err := io.ReadAll(io.LimitReader(reader, maxBlockBytes+1))
	if err != nil || len(data) > maxBlockBytes {
		return nil, errDamaged
	}
	return data, nil
}

// block is what the elements of one block share.
type block struct {
	*Extract
	words                            []string
	granularity, latitude, longitude int64
	// damaged is set once a word is asked for that the block lacks.
	damaged bool
}

func (e *Extract) readData(m *message) error {
	b := &block{Extract: e, granularity: m.number(17, 100), latitude: m.number(19, 0), longitude: m.number(20, 0)}
	table, err := parse(m.bytes(1))
	if err != nil {
		return err
	}
	for _, word := range table[1] {
		b.words = append(b.words, strings.TrimSpace(string(word)))
	}
	err = m.each(2, func(group *message) error {
		for i, read := range []func(*message) error{b.node, b.denseNodes, b.way, b.relation} {
			if err := group.each(i+1, read); err != nil {
				return err
			}
		}
		return nil
	})
	if b.damaged {
		return errDamaged
	}
	return err
}

func (b *block) word(index uint64) string {
	if index >= uint64(len(b.words)) {
		b.damaged = true
		return ""
	}
	return b.words[index]
}

func (b *block) tags(m *message) (tags Tags) {
	keys, values := m.numbers(2), m.numbers(3)
	for i := range min(len(keys), len(values)) {
		tags.set(b.word(keys[i]), b.word(values[i]))
	}
	b.items += len(tags)
	return tags
}

func (b *block) degrees(offset, steps int64) float64 {
	return float64(offset+b.granularity*steps) / 1e9
}

func (b *block) node(m *message) error {
	id, latitude, longitude := m.sums(1), m.sums(8), m.sums(9)
	if len(id) != 1 || len(latitude) != 1 || len(longitude) != 1 {
		return errDamaged
	}
	b.addNode(id[0], b.degrees(b.latitude, latitude[0]), b.degrees(b.longitude, longitude[0]), b.tags(m))
	return b.count(1)
}

func (b *block) denseNodes(m *message) error {
	ids, latitudes, longitudes, words := m.sums(1), m.sums(8), m.sums(9), m.numbers(10)
	if len(latitudes) != len(ids) || len(longitudes) != len(ids) {
		return errDamaged
	}
	if err := b.count(len(ids) + max(len(words)-len(ids), 0)/2); err != nil {
		return err
	}
	for i, id := range ids {
		// Each node's keys and values end with a zero.
		var tags Tags
		for ; len(words) > 1 && words[0] != 0; words = words[2:] {
			tags.set(b.word(words[0]), b.word(words[1]))
		}
		words = words[min(1, len(words)):]
		b.addNode(id, b.degrees(b.latitude, latitudes[i]), b.degrees(b.longitude, longitudes[i]), tags)
	}
	return nil
}

func (b *block) way(m *message) error {
	way, latitudes, longitudes := Way{m.sums(8), b.tags(m)}, m.sums(9), m.sums(10)
	if err := b.count(1 + len(way.Nodes)); err != nil {
		return err
	}
	for i := range min(len(way.Nodes), len(latitudes), len(longitudes)) {
		b.addPosition(way.Nodes[i], b.degrees(b.latitude, latitudes[i]), b.degrees(b.longitude, longitudes[i]))
	}
	b.Ways[m.number(1, 0)] = way
	return nil
}

func (b *block) relation(m *message) error {
	kinds := []string{NodeKind, WayKind, RelationKind}
	relation, roles, ids, types := Relation{Tags: b.tags(m)}, m.numbers(8), m.sums(9), m.numbers(10)
	if len(roles) != len(ids) || len(types) != len(ids) {
		return errDamaged
	}
	for i, id := range ids {
		if types[i] < uint64(len(kinds)) {
			relation.Members = append(relation.Members, Member{Kind: kinds[types[i]], ID: id, Role: b.word(roles[i])})
		}
	}
	b.Relations[m.number(1, 0)] = relation
	return b.count(1 + len(ids))
}
