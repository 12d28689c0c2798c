package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// Without cgo, only purego's packages make a Linux binary ask for a loader.
func TestAReleaseLinksNothingThatNeedsALoader(t *testing.T) {
	compile := compiler("v0", "linux", "amd64", t.TempDir())
	tags := compile.Args[slices.Index(compile.Args, "-tags")+1]
	list := exec.Command("go", "list", "-deps", "-tags", tags, "./cmd/...")
	list.Dir, list.Env = "../../..", compile.Env
	packages, err := list.Output()
	if text := string(packages); err != nil || !strings.Contains(text, "/webp") || strings.Contains(text, "purego") || strings.Contains(text, "runtime/cgo") {
		t.Errorf("%v, with the packages\n%s", err, text)
	}
}
