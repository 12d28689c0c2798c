package viewer

import (
	"encoding/json"
	"errors"
	"net/http"

	"github.com/kiln/kiln/pipeline/internal/app/editor"
	"github.com/kiln/kiln/pipeline/internal/level"
	"github.com/kiln/kiln/pipeline/internal/source"
	"github.com/kiln/kiln/pipeline/internal/source/edit"
)

// document is an asset's source as the page sees it. It has no Tree while its YAML cannot be read.
type document struct {
	File    string     `json:"file"`
	Version string     `json:"version"`
	Text    string     `json:"text"`
	Tree    *edit.Tree `json:"tree,omitempty"`
}

func documentOf(s *editor.Source) document {
	var scope func(*source.Doc) *source.Scope
	// A building's params differ from one variant to the next, so only a level's have one value to show.
	if s.Doc.Kind == "level" {
		scope = level.Scope
	}
	// The page hears of any mistake from the build.
	tree, _ := s.Tree(scope)
	text, _ := source.Text(s.Bytes)
	return document{s.Name, s.Version(), text, tree}
}

func (s *Site) serveDocument(w http.ResponseWriter, r *http.Request) {
	opened, err := editor.Open(r.Context(), s.project, r.FormValue("asset"))
	switch {
	case err != nil:
		w.WriteHeader(http.StatusNoContent)
	case opened.Version() == r.FormValue("version"):
		reply(w, http.StatusOK, document{File: opened.Name, Version: opened.Version()})
	default:
		reply(w, http.StatusOK, documentOf(opened))
	}
}

// serveEdit makes some changes, or applies the patch that undoes an earlier edit.
func (s *Site) serveEdit(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Asset, Version string
		Changes        []edit.Change
		Mode           edit.Mode
		Patch          *editor.Patch
	}
	if !readRequest(w, r, &request) {
		return
	}
	opened, err := editor.Open(r.Context(), s.project, request.Asset)
	var undo editor.Patch
	switch {
	case err != nil:
	case request.Patch != nil:
		undo, err = opened.Patch(*request.Patch)
	case request.Version != opened.Version():
		err = editor.ErrStale
	default:
		undo, err = opened.Change(request.Changes, request.Mode)
	}
	if err != nil {
		refuse(w, err)
		return
	}
	reply(w, http.StatusOK, map[string]any{"undo": undo, "document": documentOf(opened)})
}

func (s *Site) serveCreate(w http.ResponseWriter, r *http.Request) {
	var request struct{ Sort, Name string }
	if !readRequest(w, r, &request) {
		return
	}
	if id, err := editor.CreateLevel(r.Context(), s.project, request.Sort, request.Name); err != nil {
		refuse(w, err)
	} else {
		reply(w, http.StatusOK, map[string]string{"asset": id})
	}
}

func readRequest(w http.ResponseWriter, r *http.Request, into any) bool {
	// A patch may hold a whole file, in base 64.
	decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, 2*source.MaxFileBytes))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err != nil {
		reply(w, http.StatusBadRequest, refusal{Message: "the request cannot be read: " + err.Error()})
	}
	return err == nil
}

// refusal is why nothing was written.
type refusal struct {
	Message string         `json:"message"`
	Hint    string         `json:"hint,omitempty"`
	From    *edit.Indirect `json:"from,omitempty"`
}

func refuse(w http.ResponseWriter, err error) {
	status := http.StatusUnprocessableEntity
	if errors.Is(err, editor.ErrStale) {
		status = http.StatusConflict
	}
	from, _ := errors.AsType[*edit.Indirect](err)
	first := source.Diagnostics(err, "")[0]
	reply(w, status, refusal{first.Message, first.Hint, from})
}

func reply(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value)
}
