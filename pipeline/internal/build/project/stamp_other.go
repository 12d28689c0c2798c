//go:build !unix && !windows

package project

import "os"

func stampOf(*os.File) stamp { return stamp{} }
