package project

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// Tool is an outside program, such as ffmpeg.
type Tool struct {
	Path string
	// Version is the first line that -version prints, and a digest of the rest. It belongs in a step's params; Path does not.
	Version string
}

// versionArguments are for the programs that do not know -version.
var versionArguments = map[string]string{"assimp": "version"}

// Tool finds a program on the PATH. The name is always kiln's own choice, never a source's.
func (c *Context) Tool(name string) (Tool, error) {
	c.depend(Input{toolInput, name})
	return c.run.tool(name)
}

// tool asks a program for its version only when its file has changed, since starting ffmpeg takes
// longer than a whole build with nothing to do.
func (r *run) tool(name string) (Tool, error) {
	return r.tools.do(name, func() (Tool, error) {
		path, err := exec.LookPath(name)
		if err != nil {
			return Tool{}, fmt.Errorf("%s is not installed, or is not on the PATH", name)
		}
		file, err := os.Open(path)
		if err != nil {
			return Tool{}, err
		}
		defer file.Close()
		info, err := file.Stat()
		if err != nil {
			return Tool{}, err
		}
		key := store.Key(store.Sum(fmt.Append(nil, "tool ", path, " ", info.Size(), info.ModTime().UnixNano(), stampOf(file))))
		// A small file is a script or a shim, which may stay the same while the program behind it changes.
		const shimBytes = 64 << 10
		if version, known := r.Store.Record(key); known && info.Size() > shimBytes && !r.rehashes() {
			return Tool{path, string(version)}, nil
		}
		ask := cmp.Or(versionArguments[name], "-version")
		printed, err := exec.CommandContext(r.ctx, path, ask).Output()
		if err != nil {
			return Tool{}, fmt.Errorf("%s %s: %w", name, ask, err)
		}
		first, _, _ := strings.Cut(strings.TrimLeft(string(printed), "- \r\n"), "\n")
		first, _, _ = strings.Cut(first, " Copyright")
		version := fmt.Sprintf("%s (%.8s)", strings.TrimSpace(first), store.Sum(printed))
		return Tool{path, version}, r.Store.PutRecord(key, []byte(version))
	})
}
