package engine

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime"
	"sync"

	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// Version is stamped by `make dist`, and is empty in any other build.
var Version string

// Identity names the code that steps run, for their keys. A stamped release goes by its version, so
// that its builds for every system share a cache. Anything else goes by its executable, as does any
// program with generators of its own, whose code the version says nothing about.
func Identity(customGenerators bool) (string, error) {
	if Version != "" && !customGenerators {
		return Version + " " + runtime.Version(), nil
	}
	return executableID()
}

// The linker puts the build ID within the first 32 KB, in every executable format.
const buildIDReach = 32 << 10

var executableID = sync.OnceValues(func() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", fmt.Errorf("finding kiln's own executable: %w", err)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, buildIDReach))
	if id := regexp.MustCompile(`/[\w-]{20}/[\w-]{20}/[\w-]{20}`).Find(head); id != nil || err != nil {
		return store.Sum(id).String(), err
	}
	// The executable was linked with -buildid set, so only its bytes can tell it apart.
	rest, err := io.ReadAll(file)
	return store.Sum(append(head, rest...)).String(), err
})
