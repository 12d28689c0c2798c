package project

import (
	"path"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// Input is a question that building an asset asked of the project: what is in this file, which
// documents are there. While every answer stays the same, so does the asset. The library needs no
// question, because it is part of the build of kiln.
type Input struct {
	Kind InputKind
	Name string
}

// InputKind says what an Input's name is the name of.
type InputKind string

const (
	fileInput     InputKind = "file"
	globInput     InputKind = "pattern"
	docInput      InputKind = "definition"
	namesInput    InputKind = "kind"
	entryInput    InputKind = "entry"
	entriesInput  InputKind = "section"
	folderInput   InputKind = "folder"
	toolInput     InputKind = "tool"
	settingsInput InputKind = "settings"
	// assetsInput is an index's question: what are all the other assets?
	assetsInput InputKind = "assets"
	// kilnInput is the build of kiln.
	kilnInput InputKind = "kiln"
)

// MarshalText lets an Input be the key of a JSON object.
func (in Input) MarshalText() ([]byte, error) { return []byte(string(in.Kind) + " " + in.Name), nil }

// UnmarshalText reads what MarshalText wrote.
func (in *Input) UnmarshalText(text []byte) error {
	kind, name, _ := strings.Cut(string(text), " ")
	*in = Input{InputKind(kind), name}
	return nil
}

// answer is short text that changes whenever the input does. It is empty for what does not exist.
func (r *run) answer(in Input) string {
	switch in.Kind {
	case fileInput:
		blob, err := r.files.blob(in.Name)
		if err != nil && !isMissing(err) {
			return "unreadable"
		}
		return blob.String()
	case globInput:
		folder, pattern, _ := strings.Cut(in.Name, globSeparator)
		names, _ := r.files.glob(folder, pattern)
		return listDigest(names)
	case docInput:
		if entry := r.sources.docs[in.Name]; entry != nil {
			return entry.fingerprint(entry.Digest)
		}
	case namesInput:
		return listDigest(r.sources.names(in.Name))
	case entryInput:
		section, name, _ := strings.Cut(in.Name, "/")
		kits, key := r.sources.kitsWith(section, name)
		var prints []string
		for _, kit := range kits {
			prints = append(prints, kit.fingerprint(kit.Entries[key]))
		}
		return strings.Join(prints, ", ")
	case folderInput:
		if entry := r.sources.docs[in.Name]; entry != nil {
			return path.Dir(entry.file.Name)
		}
	case entriesInput:
		return listDigest(r.sources.entryNames(in.Name))
	case toolInput:
		tool, _ := r.tool(in.Name)
		return tool.Version
	case settingsInput:
		return r.sources.settings.fingerprint()
	case assetsInput:
		return r.assetsDigest
	case kilnInput:
		return r.Identity
	}
	return ""
}

func listDigest(names []string) string {
	return store.Sum([]byte(strings.Join(names, "\x00"))).String()[:32]
}
