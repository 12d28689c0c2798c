// Package editor changes a project's sources, for the viewer and for `kiln set`. It writes only files
// that the project reads as sources, and only over the version that the caller saw.
package editor

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
	"github.com/kiln/kiln/pipeline/internal/source/edit"
)

// Source is a document, in its file as it was when it was opened.
type Source struct {
	edit.Document
	Doc     *source.Doc
	project *project.Project
}

// ErrNoSource means that no source of the project defines an asset.
var ErrNoSource = errors.New("no source defines it")

// Open finds the source of an asset, or of a kit.
func Open(ctx context.Context, p *project.Project, id string) (*Source, error) {
	kind, name, _ := strings.Cut(id, "/")
	var doc *source.Doc
	// A mistake in the project is no reason to refuse the edit that may mend it.
	_, _ = p.Do(ctx, func(c *project.Context) error {
		doc, _ = c.Doc(kind, name)
		return nil
	})
	if doc == nil || strings.HasPrefix(doc.File, project.LibraryPrefix) {
		return nil, ErrNoSource
	}
	root, err := os.OpenRoot(p.Root)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	file := source.File{Name: doc.File}
	if file.Bytes, err = root.ReadFile(doc.File); err != nil {
		return nil, err
	}
	for _, definition := range project.Definitions(p.Modules) {
		if definition.Named {
			file.Kinds = append(file.Kinds, definition.Name)
		}
	}
	return &Source{edit.Document{File: file, ID: id, Form: Form(p, kind), References: references[kind]}, doc, p}, nil
}

// Form is how a kind's documents are written, or nil if there is no such kind.
func Form(p *project.Project, kind string) *source.Description {
	if p.Kind(kind) == nil || p.Kind(kind).Definition == nil {
		return nil
	}
	return source.Describer{}.Describe(p.Kind(kind).Definition)
}

// Version names the bytes of the file.
func (s *Source) Version() string { return versionOf(s.Bytes) }

func versionOf(file []byte) string { return store.Sum(file).String() }

// Change makes some changes and saves them. It gives the patch that undoes them.
func (s *Source) Change(changes []edit.Change, mode edit.Mode) (Patch, error) {
	next, err := s.Apply(changes, mode)
	if err != nil {
		return Patch{}, err
	}
	return s.save(next)
}

// Patch replaces a run of a file's bytes. It is what undo and redo are made of.
type Patch struct {
	// Version is that of the file which it fits.
	Version string `json:"version"`
	Start   int    `json:"start"`
	End     int    `json:"end"`
	Bytes   []byte `json:"bytes"`
}

// Patch applies a patch and saves it. It gives the patch that undoes it.
func (s *Source) Patch(p Patch) (Patch, error) {
	if p.Version != s.Version() {
		return Patch{}, ErrStale
	}
	if p.Start < 0 || p.Start > p.End || p.End > len(s.Bytes) {
		return Patch{}, source.Fault("the patch does not fit %s", s.Name)
	}
	return s.save(p.applied(s.Bytes))
}

func (p Patch) applied(file []byte) []byte {
	return slices.Concat(file[:p.Start], p.Bytes, file[p.End:])
}

// patchBetween turns one file into another.
func patchBetween(from, to []byte) Patch {
	shorter := min(len(from), len(to))
	head, tail := 0, 0
	for head < shorter && from[head] == to[head] {
		head++
	}
	for head+tail < shorter && from[len(from)-1-tail] == to[len(to)-1-tail] {
		tail++
	}
	return Patch{versionOf(from), head, len(from) - tail, to[head : len(to)-tail]}
}
