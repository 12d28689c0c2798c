//go:build unix

package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// cost is what a program and its children took.
type cost struct {
	CPU, Wall time.Duration
	PeakMB    float64
}

func kilnBinary(b *testing.B) string { return kilntest.Binary(b, "kiln") }

// measure runs a command. GNU time gives its peak memory, since a child's own count starts from the
// size of the process that forked it.
func measure(b *testing.B, command *exec.Cmd) cost {
	b.Helper()
	report := filepath.Join(b.TempDir(), "peak")
	timed := exec.Command("time", append([]string{"-f", "%M", "-o", report, command.Path}, command.Args[1:]...)...)
	timed.Dir, timed.Env, timed.Stdin = command.Dir, command.Env, command.Stdin
	start := time.Now()
	printed := kilntest.Run(b, timed)
	c := cost{Wall: time.Since(start), CPU: timed.ProcessState.UserTime() + timed.ProcessState.SystemTime()}
	if command.Stdout != nil {
		_, err := command.Stdout.Write(printed)
		kilntest.Must(b, err)
	}
	peak, err := os.ReadFile(report)
	kilntest.Must(b, err)
	_, err = fmt.Sscan(string(peak), &c.PeakMB)
	kilntest.Must(b, err)
	c.PeakMB *= 1024.0 / 1e6
	return c
}
