package bake

import (
	"sync"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/render/sign"
)

// signParts letters a prefab's signs for one placement, and stores the atlases that they name.
func signParts(c *project.Context, p *prefab.Prefab, dress prefab.Dress) ([]prefab.Part, error) {
	if len(p.Signs) == 0 {
		return nil, nil
	}
	printer, err := project.Memo(c, "bake.printer", func(*project.Context) (*sharedPrinter, error) { return new(sharedPrinter), nil })
	if err != nil {
		return nil, err
	}
	return printer.print(c, p.Signs, dress)
}

// A sharedPrinter serves a whole build, so that each atlas is drawn once.
type sharedPrinter struct {
	mutex   sync.Mutex
	printer *sign.Printer
	stored  map[store.Blob]bool
}

func (s *sharedPrinter) print(c *project.Context, signs []prefab.Sign, dress prefab.Dress) ([]prefab.Part, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.printer == nil {
		s.printer, s.stored = sign.NewPrinter(c.Read), map[store.Blob]bool{}
	}
	parts, err := s.printer.Parts(signs, dress)
	if err != nil {
		return nil, err
	}
	for blob, atlas := range s.printer.Atlases() {
		if !s.stored[blob] {
			if _, err := c.Put(atlas); err != nil {
				return nil, err
			}
			s.stored[blob] = true
		}
	}
	return parts, nil
}

// putParts stores lettering as a prefab of its own. With no parts there is no blob.
func putParts(c *project.Context, parts []prefab.Part) (store.Blob, error) {
	if len(parts) == 0 {
		return store.Blob{}, nil
	}
	return (&prefab.Prefab{Near: parts}).Store(c.Put)
}

// weldSigns reads what putParts stored.
func weldSigns(blobs blobReader, blob store.Blob) ([]*chunk, error) {
	if blob.IsZero() {
		return nil, nil
	}
	signs, err := weld(blobs, blob, false)
	if err != nil {
		return nil, err
	}
	return signs.near, nil
}
