package output

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// IsKilns reports whether a file that is named like the manifest may be replaced: it is a manifest of any
// format, or the beginning of one, or it holds nothing to lose. A web app's or an extension's is not.
func IsKilns(text []byte) bool {
	text = bytes.Trim(text, " \t\r\n\x00")
	if !json.Valid(text) {
		const opening = "{\n \"format\": "
		return bytes.HasPrefix(text, []byte(opening[:min(len(text), len(opening))]))
	}
	var manifest struct {
		Format int
		Assets map[string]struct{ Files map[string]any }
	}
	err := json.Unmarshal(text, &manifest)
	for _, asset := range manifest.Assets {
		if asset.Files == nil {
			return false
		}
	}
	return err == nil && manifest.Format > 0 && manifest.Assets != nil || string(text) == "{}"
}

// checkReplaceable lets a manifest that is damaged past recognising go, if kiln has built into the folder before.
func checkReplaceable(text []byte, book *ledger) error {
	if IsKilns(text) || !json.Valid(bytes.TrimPrefix(text, []byte("\uFEFF"))) && len(book.Builds) > 0 {
		return nil
	}
	return source.Errorf("", "%s/%s is not kiln's, so it is not replaced", Name, wire.ManifestName).
		WithHint("move it out of %s/, which is where kiln builds", Name)
}

// ManifestMark is text that changes when a project's manifest is replaced or deleted.
func ManifestMark(project *os.Root) string { return mark(project, wire.ManifestName) }

// CommitMark is text that changes with each commit, even one that leaves the manifest as it was.
func CommitMark(project *os.Root) string { return ManifestMark(project) + mark(project, ledgerName) }

func mark(project *os.Root, name string) string {
	info, err := project.Stat(path.Join(Name, name))
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintln(info.Size(), info.ModTime().UnixNano())
}
