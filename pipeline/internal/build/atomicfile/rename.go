package atomicfile

import (
	"errors"
	"syscall"
	"time"
)

// renamePatience is that of Go's own tools. A virus scanner, an indexer or a game holds a file for far less.
const renamePatience = 2 * time.Second

// retryWhileOpen repeats a rename that Windows refuses because another program has one of the files open.
func retryWhileOpen(system string, rename func() error) error {
	const accessDenied, sharingViolation = syscall.Errno(5), syscall.Errno(32)
	deadline := time.Now().Add(renamePatience)
	for pause := time.Millisecond; ; pause = min(2*pause, 100*time.Millisecond) {
		err := rename()
		inUse := system == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
		if !inUse || time.Now().After(deadline) {
			return err
		}
		time.Sleep(pause)
	}
}
