//go:build unix

package bench

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// BenchmarkDistrict holds 10,000 library buildings beside three.js's BatchedMesh. The goal is to be no worse
// for memory, draw calls or script time.
func BenchmarkDistrict(b *testing.B) {
	p := kilntest.New(b, map[string]string{"kiln.yaml": "sources: [.]\nlook: detailed\n"})
	for _, name := range []string{"house", "cottage", "shop", "terrace", "townhouse", "cafe", "apartments", "office", "pub", "hotel"} {
		text, err := os.ReadFile(filepath.Join(kilntest.Repository(b), "buildings", name+".yaml"))
		kilntest.Must(b, err)
		p.Write(name+".yaml", text)
	}
	p.Build()
	reportNode(b, "district.mjs", p.Dir)
}
