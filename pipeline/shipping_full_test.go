//go:build full

package pipeline_test

import (
	"debug/elf"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestMakeBuildsAStaticBinary(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has static binaries")
	}
	path := filepath.Join(t.TempDir(), "kiln")
	kilntest.Run(t, exec.Command("make", "-C", "..", "kiln", "KILN="+path))
	binary, err := elf.Open(path)
	kilntest.Must(t, err)
	if binary.Section(".interp") != nil {
		t.Error("it asks for a loader")
	}
	kilntest.Must(t, binary.Close())
}

func TestTheCIRecipePassesActionlintAndKeepsItsKeyFromPullRequests(t *testing.T) {
	recipe := regexp.MustCompile("(?s)```yaml\n(# .github.*?)```").FindStringSubmatch(manual(t)["../docs/build-servers.md"])[1]
	lint := exec.Command("actionlint", "-")
	lint.Stdin = strings.NewReader(recipe)
	kilntest.Run(t, lint)
	before, publishing, _ := strings.Cut(recipe, "\n  publish:\n")
	if strings.Contains(before, "secrets.PUBLISH") || !strings.Contains(publishing, "secrets.PUBLISH") || !strings.Contains(publishing, "environment:") {
		t.Error("the publishing key is not kept to a job with an environment of its own")
	}
}
