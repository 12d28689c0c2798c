package output

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

const ledgerName = ".ledger"

// ledger lists the files that kiln wrote, build by build, oldest first. Nothing else is ever deleted.
// A build is entered before its files are written, so that a killed one is tidied up by the next.
type ledger struct{ Builds []build }

type build struct {
	// Manifest is the digest of the build's manifest.
	Manifest string
	Files    []string
}

func (f *Folder) readLedger() *ledger {
	book := new(ledger)
	if text, err := f.root.ReadFile(ledgerName); err != nil || store.Decode(text, book) != nil {
		// Without a ledger old files stay, which is untidy and safe.
		return new(ledger)
	}
	return book
}

func (f *Folder) writeLedger(book *ledger) error {
	text, err := json.Marshal(book)
	if err != nil {
		return err
	}
	return f.Replace(ledgerName, text)
}

func (l *ledger) find(manifest []byte) int {
	digest := store.Sum(manifest).String()
	return slices.IndexFunc(l.Builds, func(b build) bool { return b.Manifest == digest })
}

// begin enters a build, and reports whether it is new.
func (l *ledger) begin(manifest []byte, files []wire.Ref) bool {
	if l.find(manifest) >= 0 {
		return false
	}
	entry := build{Manifest: store.Sum(manifest).String()}
	for _, ref := range files {
		entry.Files = append(entry.Files, ref.Path)
	}
	l.Builds = append(l.Builds, entry)
	return true
}

var hashedName = regexp.MustCompile(`\.[0-9a-f]{16}(\.[^./]*)?$`)

// tidy deletes the files of every build but the current one and the one before it, which a running
// game may still be loading.
func (f *Folder) tidy(book *ledger, old, current []byte) error {
	now, before := book.find(current), book.find(old)
	if before == now || before < 0 {
		before = now - 1
	}
	if now == len(book.Builds)-1 && now <= 1 {
		return nil
	}
	kept := ledger{[]build{book.Builds[now]}}
	if before >= 0 {
		kept.Builds = []build{book.Builds[before], book.Builds[now]}
	}
	settled := map[string]bool{}
	for _, b := range kept.Builds {
		for _, name := range b.Files {
			settled[name] = true
		}
	}
	// A file that will not go, as an open one on Windows, is entered with the build before, to be tried again.
	for _, b := range book.Builds {
		for _, name := range b.Files {
			if !settled[name] && hashedName.MatchString(name) && !f.remove(name) {
				kept.Builds[0].Files = append(kept.Builds[0].Files, name)
			}
			settled[name] = true
		}
	}
	return f.writeLedger(&kept)
}

// remove deletes a file, and the folders that this leaves empty.
func (f *Folder) remove(name string) bool {
	if err := f.root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false
	}
	for folder := path.Dir(name); folder != "." && !f.made[folder] && f.root.Remove(folder) == nil; {
		folder = path.Dir(folder)
	}
	return true
}
