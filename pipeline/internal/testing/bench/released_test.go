//go:build unix

package bench

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

const releasedCommit = "c03ca79"

// unpackReleased writes some paths of the released commit into a folder, or all of it if none is given.
func unpackReleased(b *testing.B, dir string, paths ...string) {
	archive := exec.Command("git", append([]string{"archive", releasedCommit}, paths...)...)
	archive.Dir = kilntest.Repository(b)
	unpack := exec.Command("tar", "-x", "-C", dir)
	unpack.Stdin = bytes.NewReader(kilntest.Run(b, archive))
	kilntest.Run(b, unpack)
}

// releasedBinary compiles the released kiln from the repository's history, unless KILN_RELEASED names a copy of it.
func releasedBinary(b *testing.B) string {
	if path := os.Getenv("KILN_RELEASED"); path != "" {
		return path
	}
	dir := b.TempDir()
	unpackReleased(b, dir)
	// Without its own three.js, its viewer would ask a CDN.
	three := os.DirFS(filepath.Join(kilntest.Repository(b), "pipeline/internal/app/viewer/page/three"))
	kilntest.Must(b, os.CopyFS(filepath.Join(dir, "pipeline/internal/viewer/page/three"), three))
	path := filepath.Join(dir, "kiln")
	compile := exec.Command("go", "build", "-buildvcs=false", "-o", path, "./cmd/kiln")
	compile.Dir = dir
	kilntest.Run(b, compile)
	return path
}

// releasedSample is the sample project as it was released. Both binaries can build it, which is not so of today's.
func releasedSample(b *testing.B) *kilntest.Project {
	p := kilntest.New(b, map[string]string{"kiln.yaml": ""})
	unpackReleased(b, p.Dir, "kits", "buildings", "levels", "art")
	return p
}

// BenchmarkReleased builds flat content cold with both binaries. The goal is 0.5 for the library and for Helsinki.
func BenchmarkReleased(b *testing.B) {
	library, helsinki := releasedSample(b), kilntest.New(b, map[string]string{"a.yaml": "level: helsinki\nosm: {file: a.osm}"})
	library.Write("kiln.yaml", []byte("sources: [kits, buildings]"))
	helsinki.CopyCorpus("maps/osm/helsinki-centre.osm", "a.osm")
	kiln, released := kilnBinary(b), releasedBinary(b)
	for name, p := range map[string]*kilntest.Project{"sample": releasedSample(b), "library": library, "helsinki": helsinki} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				ours, theirs := coldBuild(b, kiln, p.Dir), coldBuild(b, released, p.Dir)
				b.ReportMetric(float64(ours.CPU)/float64(theirs.CPU), "cpu/released")
				b.Logf("today %v, released %v", ours, theirs)
			}
		})
	}
}
