package farm

import (
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// inputs puts in the shared cache what workers will read.
type inputs struct {
	disk   store.Disk
	shared *store.Shared
	// offered holds a function for each blob, which uploads it once.
	offered sync.Map
}

// offer uploads the blobs that a document names, and those that they name, as a prefab does its
// textures. It reports whether all arrived.
func (in *inputs) offer(document []byte) bool { return in.offerAll(store.Mentioned(document)) == nil }

func (in *inputs) offerAll(blobs []store.Blob) error {
	var group errgroup.Group
	group.SetLimit(store.Transfers)
	for _, blob := range blobs {
		once, _ := in.offered.LoadOrStore(blob, sync.OnceValue(func() error {
			if !in.shared.Offer(blob) {
				return errNotShared
			}
			inner, err := in.disk.MentionedIn(blob)
			if err != nil {
				return err
			}
			return in.offerAll(inner)
		}))
		group.Go(once.(func() error))
	}
	return group.Wait()
}
