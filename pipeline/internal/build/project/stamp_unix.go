//go:build unix

package project

import (
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

// changeTime is when a file's inode last changed, in nanoseconds. No program can set it back, so it
// gives away a file that was replaced by one of the same size and modification time.
func changeTime(file *os.File, info fs.FileInfo) int64 {
	var status unix.Stat_t
	if unix.Fstat(int(file.Fd()), &status) != nil {
		return info.ModTime().UnixNano()
	}
	return status.Ctim.Nano()
}
