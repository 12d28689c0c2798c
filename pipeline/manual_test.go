package pipeline_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/app/kinds"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source/schema"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func read(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	kilntest.Must(t, err)
	return data
}

func manual(t *testing.T) map[string]string {
	pages := map[string]string{}
	for _, pattern := range []string{"../README.md", "../docs/*.md", "../docs/*/*.md"} {
		names, _ := filepath.Glob(pattern)
		for _, name := range names {
			pages[name] = strings.ReplaceAll(string(read(t, name)), "\r\n", "\n")
		}
	}
	return pages
}

func TestEveryLinkOfTheManualLeadsSomewhere(t *testing.T) {
	pages, link := manual(t), regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading := strings.NewReplacer(" ", "-", ".", "", ",", "", "`", "")
	for name, page := range pages {
		for _, found := range link.FindAllStringSubmatch(page, -1) {
			target := name
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(name), found[1])
			}
			if _, err := os.Stat(target); err != nil || found[2] != "" && !strings.Contains(heading.Replace(strings.ToLower(pages[target])), "#-"+found[2]+"\n") {
				t.Errorf("%s: %s leads nowhere", name, found[0])
			}
		}
	}
}

func TestTheFieldReferenceIsUpToDate(t *testing.T) {
	if manual(t)[filepath.FromSlash("../docs/reference.md")] != string(schema.Markdown(project.Definitions(kinds.Modules()))) {
		t.Error("run make update")
	}
}
