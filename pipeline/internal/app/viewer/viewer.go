// Package viewer serves the page behind `kiln serve`, with the artifacts and the news that it needs.
package viewer

import (
	"crypto/rand"
	"embed"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"regexp"
	"strings"

	"github.com/coder/websocket"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/runtime/web"
)

//go:embed page
var page embed.FS

//go:embed page/index.html
var index string

// threeOnCDN is used by a binary that was compiled without page/three. A test holds it to package.json's version.
const threeOnCDN = "https://cdn.jsdelivr.net/npm/three@0.188.0/"

// Site is the viewer of one project.
type Site struct {
	project *project.Project
	routes  *http.ServeMux
	// private is set when it listens on loopback alone.
	private bool
	// editable is set when the page may write, under the names of this machine, and with the token.
	editable bool
	names    []string
	token    string
	news
	lastLayout
	thumbnails
}

// New makes the site that will listen on an address.
func New(p *project.Project, address net.Addr) *Site {
	s := &Site{project: p, routes: http.NewServeMux(), private: isLoopback(address.String()), token: rand.Text()}
	s.editable = s.private
	s.showing = map[*websocket.Conn]string{}
	s.routes.HandleFunc("GET /{$}", s.serveIndex)
	s.routes.HandleFunc("GET /viewer/{name...}", serveEmbedded(page, "page/"))
	s.routes.HandleFunc("GET /runtime/{name...}", serveEmbedded(web.Files, "src/"))
	s.routes.HandleFunc("GET /generated/{name...}", s.serveArtifact)
	s.routes.HandleFunc("GET /api/news", s.serveNews)
	s.routes.HandleFunc("GET /api/source", s.serveSource)
	s.routes.HandleFunc("GET /api/thumbnail", s.serveThumbnail)
	s.routes.HandleFunc("GET /api/document", s.serveDocument)
	s.routes.HandleFunc("GET /api/forms", s.serveForms)
	s.routes.HandleFunc("GET /api/names", s.serveNames)
	s.routes.HandleFunc("GET /api/levels", s.serveLevels)
	s.routes.HandleFunc("GET /api/layout", s.serveLayout)
	s.routes.HandleFunc("GET /api/bounds", s.serveBounds)
	s.routes.HandleFunc("GET /api/regions", s.serveRegions)
	s.routes.HandleFunc("GET /api/floors", s.serveFloors)
	s.routes.Handle("POST /api/edit", s.guarded(s.serveEdit))
	s.routes.Handle("POST /api/levels", s.guarded(s.serveCreate))
	return s
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// Another site could point a name of its own at 127.0.0.1, and so read the sources.
	if s.private && !isLoopback(r.Host) {
		http.Error(w, "The viewer answers only as localhost. To share it, give --addr this machine's address.", http.StatusForbidden)
		return
	}
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-cache")
	s.routes.ServeHTTP(w, r)
}

func (s *Site) serveIndex(w http.ResponseWriter, r *http.Request) {
	three, token := "/viewer/three/", ""
	if s.mayEdit(r) {
		token = s.token
	}
	if _, err := fs.Stat(page, "page/three"); err != nil {
		three = threeOnCDN
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	fmt.Fprint(w, strings.NewReplacer("{{three}}", three, "{{token}}", token).Replace(index))
}

func serveEmbedded(files fs.FS, folder string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		// Windows may have been told that .js is something else.
		if strings.HasSuffix(r.URL.Path, ".js") {
			w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
		}
		serveFile(w, r, files, folder+r.PathValue("name"))
	}
}

// serveFile lists no folder.
func serveFile(w http.ResponseWriter, r *http.Request, files fs.FS, name string) {
	if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() {
		w.Header().Set("Cache-Control", "no-cache")
		http.NotFound(w, r)
		return
	}
	http.ServeFileFS(w, r, files, name)
}

var hashed = regexp.MustCompile(`\.[0-9a-f]{16}(\.[^./]+)?$`)

func (s *Site) serveArtifact(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	root, err := s.project.OpenGenerated()
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer root.Close()
	// A copied page must not run as the viewer.
	w.Header().Set("Content-Security-Policy", "sandbox")
	switch {
	case name == wire.ManifestName:
		// Two builds may fall within the one second that a date can tell apart.
		r.Header.Del("If-Modified-Since")
	case hashed.MatchString(name):
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	default:
		http.NotFound(w, r)
		return
	}
	if _, err := root.Lstat(name); err == nil || !s.servePreviewed(w, r, name) {
		serveFile(w, r, root.FS(), name)
	}
}
