// Command fused fails if the compiler fuses any multiply with an add, which rounds differently from one
// processor to the next. Run it from the repository's root.
package main

import (
	"log"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
)

var instruction = regexp.MustCompile(`\((\S+\.go:\d+)\)\s+FN?M(?:ADD|SUB)[SD]\b`)

func main() {
	log.SetFlags(0)
	compile := exec.Command("go", "build", "-gcflags=github.com/kiln/kiln/...=-S", "./cmd/kiln", "./runtime/...")
	compile.Env = append(os.Environ(), "GOARCH=arm64")
	listing, err := compile.CombinedOutput()
	if err != nil || !strings.Contains(string(listing), "FMULD") {
		log.Fatalf("%v for arm64 gave no listing: %v", compile.Args, err)
	}
	var lines []string
	for line := range strings.Lines(string(listing)) {
		if strings.Contains(line, "\tF") {
			if match := instruction.FindStringSubmatch(line); match != nil {
				lines = append(lines, match[1])
			}
		}
	}
	if slices.Sort(lines); len(lines) > 0 {
		log.Fatalf("%s\nThese lines fuse a multiply with an add. Write float64(a*b) + c.", strings.Join(slices.Compact(lines), "\n"))
	}
}
