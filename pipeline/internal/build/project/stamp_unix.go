//go:build unix

package project

import (
	"os"

	"golang.org/x/sys/unix"
)

func stampOf(file *os.File) stamp {
	var status unix.Stat_t
	if unix.Fstat(int(file.Fd()), &status) != nil {
		return stamp{}
	}
	//nolint:unconvert // The device's type varies with the system.
	return stamp{status.Mtim.Nano(), status.Ctim.Nano(), uint64(status.Dev), status.Ino}
}
