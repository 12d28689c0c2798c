package kilntest

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/google/go-cmp/cmp"

	"github.com/kiln/kiln/internal/wire"
)

// SameOnARM builds some assets, or all, here and again with an arm64 kiln under qemu, and holds that
// the manifests are the same.
func (p *Project) SameOnARM(assets ...string) {
	p.t.Helper()
	if runtime.GOARCH != "amd64" || runtime.GOOS != "linux" {
		p.t.Skip("this runs an arm64 build under qemu")
	}
	manifest := filepath.Join(p.Build(assets...).Dir, wire.ManifestName)
	native, err := os.ReadFile(manifest)
	Must(p.t, err)
	// Without the tag, the WebP encoder asks for a dynamic loader, which qemu lacks.
	binary := Binary(p.t, "kiln", "GOARCH=arm64", "GOFLAGS=-tags=nodynamic")
	arguments := append([]string{binary, "-C", p.Dir, "build", "--force"}, assets...)
	Run(p.t, exec.CommandContext(p.t.Context(), "qemu-aarch64-static", arguments...))
	emulated, err := os.ReadFile(manifest)
	Must(p.t, err)
	if diff := cmp.Diff(string(native), string(emulated)); diff != "" {
		p.t.Error(diff)
	}
}
