package project

import (
	"encoding/json"
	"maps"

	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// state is what one checkout remembers between builds. It lives in the cache, and losing it costs only time.
type state struct {
	// Identity is the build of kiln that listed the sources.
	Identity  string
	Sightings map[string]sighting
	Sources   map[string]*sourceFile
	Records   map[string]*Record
}

// StateKey is the key of this checkout's state in the cache, which several checkouts may share.
func (p *Project) StateKey() store.Key { return store.Key(store.Sum([]byte("state 1 " + p.Root))) }

func (p *Project) readState() *state {
	s := new(state)
	if text, ok := p.Store.Record(p.StateKey()); !ok || store.Decode(text, s) != nil {
		return new(state)
	}
	if s.Identity != p.Identity {
		s.Sources = nil
	}
	return s
}

// Records gives how each asset was last built, by ID.
func (p *Project) Records() map[string]*Record { return p.readState().Records }

// writeState keeps the new records, and the earlier ones of assets that were not asked for or that failed.
func (r *run) writeState(records map[string]*Record, rebuilt bool) error {
	s := state{Identity: r.Identity, Sightings: r.files.sightings(), Sources: map[string]*sourceFile{}, Records: map[string]*Record{}}
	for id, record := range r.earlier.Records {
		if r.sources.docs[id] != nil || isIndex(id) || isKitEntry(id) || r.library.docs[id] != nil {
			s.Records[id] = record
		}
	}
	maps.Copy(s.Records, records)
	for name, file := range r.sources.files {
		if len(file.diagnostics) == 0 {
			s.Sources[name] = file
		}
	}
	sameSources := maps.EqualFunc(s.Sources, r.earlier.Sources, func(a, b *sourceFile) bool { return a.Blob == b.Blob })
	if !rebuilt && sameSources && maps.Equal(s.Sightings, r.earlier.Sightings) {
		return nil
	}
	text, err := json.Marshal(s)
	if err != nil {
		return err
	}
	return r.Store.PutRecord(r.StateKey(), text)
}
