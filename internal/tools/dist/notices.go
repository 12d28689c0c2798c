package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice|patents)([.-].*)?$`)

// enclosed has the notices of what a module carries from elsewhere, which lie outside its packages.
var enclosed = map[string][]string{
	"golang.org/x/image":        {"font/gofont/ttfs/README"},
	"github.com/gen2brain/webp": {"lib/LICENSE.libwebp"},
}

// viewerLicences are those of the JavaScript that the viewer embeds.
var viewerLicences = []string{"node_modules/three/LICENSE", "node_modules/meshoptimizer/LICENSE.md"}

// A work is someone else's code, and the files that say on what terms.
type work struct {
	name  string
	files []string
}

// noticesOf gathers the licences of all that is compiled in an environment.
func noticesOf(env []string) (file, error) {
	works, err := linkedWorks(env)
	if err != nil {
		return file{}, err
	}
	for _, path := range viewerLicences {
		works = append(works, &work{filepath.Base(filepath.Dir(path)), []string{path}})
	}
	text := []byte("kiln and kiln-farm hold the following works.\n")
	for _, each := range works {
		text = fmt.Appendf(text, "\n==== %s ====\n", each.name)
		if len(each.files) == 0 {
			text = append(text, "\nIts module has no licence file.\n"...)
		}
		for _, path := range each.files {
			terms, err := os.ReadFile(path)
			if err != nil {
				return file{}, err
			}
			text = fmt.Appendf(text, "\n%s\n", terms)
		}
	}
	return file{"NOTICES.txt", 0o644, text}, nil
}

// linkedWorks lists Go itself and each module, with the licences at its root and beside each package that is linked.
func linkedWorks(env []string) ([]*work, error) {
	const format = `{{if .Standard}}Go|{{.Root}}|{{.Root}}{{else if not .Module.Main}}{{.Module.Path}}|{{.Module.Dir}}|{{.Dir}}{{end}}`
	list := exec.Command("go", "list", "-deps", "-tags", buildTags, "-f", format, "./cmd/...")
	list.Env, list.Stderr = env, os.Stderr
	listed, err := list.Output()
	if err != nil {
		return nil, err
	}
	var works []*work
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listed)))) {
		fields := strings.Split(strings.TrimSpace(line), "|")
		name, root, folder := fields[0], fields[1], fields[2]
		if len(works) == 0 || works[len(works)-1].name != name {
			works = append(works, &work{name, licencesIn(root)})
			for _, path := range enclosed[name] {
				works[len(works)-1].files = append(works[len(works)-1].files, filepath.Join(root, path))
			}
		}
		if last := works[len(works)-1]; folder != root {
			last.files = append(last.files, licencesIn(folder)...)
		}
	}
	return works, nil
}

func licencesIn(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if licenceName.MatchString(entry.Name()) && filepath.Ext(entry.Name()) != ".go" && !entry.IsDir() {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}
