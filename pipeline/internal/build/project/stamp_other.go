//go:build !unix

package project

import (
	"io/fs"
	"os"
)

func changeTime(_ *os.File, info fs.FileInfo) int64 { return info.ModTime().UnixNano() }
