package viewer

import (
	"encoding/json"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestItServesOnlyWhatTheViewerNeeds(t *testing.T) {
	p := kilntest.Town(t)
	level := p.Build().File("level/yard", "level").Path
	_ = os.Symlink("../hut.yaml", filepath.Join(p.Dir, "generated", "link.0123456789abcdef.txt"))
	site := New(p.Open(), &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 80})
	get := func(url string) *httptest.ResponseRecorder {
		w := httptest.NewRecorder()
		site.ServeHTTP(w, httptest.NewRequest(http.MethodGet, url, nil))
		return w
	}
	for path, want := range map[string]string{
		"/": "no-cache", "/viewer/main.js": "no-cache", "/runtime/index.js": "no-cache", "/generated/manifest.json": "no-cache", "/generated/" + level: "immutable",
		"/api/thumbnail?asset=building/hut&version=1": "max-age",
	} {
		if w := get("http://localhost" + path); w.Code != http.StatusOK || !strings.Contains(w.Header().Get("Cache-Control"), want) {
			t.Errorf("%s: %d %v", path, w.Code, w.Header())
		}
	}
	for _, url := range []string{
		"/hut.yaml", "/generated/", "/generated/level/", "/generated/../hut.yaml", "/generated/..%2fhut.yaml", "/generated/link.0123456789abcdef.txt",
		"/viewer/..%2fviewer.go", "/runtime/", "/api/source?asset=../hut.yaml", "/api/thumbnail?asset=nothing",
	} {
		if w := get("http://127.0.0.1" + url); w.Code == http.StatusOK {
			t.Errorf("%s is served: %.80s", url, w.Body)
		}
	}
	if w := get("http://elsewhere.example/generated/manifest.json"); w.Code != http.StatusForbidden {
		t.Errorf("under another site's name it answers %d", w.Code)
	}
	if line := get("http://[::1]:80/api/source?asset=level/yard&placement=barn").Body.String(); !strings.Contains(line, `"file":"yard.yaml","line":7,`) {
		t.Errorf("the barn is at %s", line)
	}
}

func TestItFollowsNoLinkOutOfTheProject(t *testing.T) {
	p, elsewhere := kilntest.New(t, nil), kilntest.New(t, nil)
	if err := os.Symlink(elsewhere.Build().Dir, filepath.Join(p.Dir, "generated")); err != nil {
		t.Skip(err)
	}
	w := httptest.NewRecorder()
	site := New(p.Open(), &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 80})
	site.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "http://localhost/generated/manifest.json", nil))
	if w.Code != http.StatusNotFound {
		t.Errorf("it answers %d", w.Code)
	}
}

func TestTheCDNHasTheVersionThatIsTested(t *testing.T) {
	var npm struct{ DevDependencies map[string]string }
	text, err := os.ReadFile(filepath.Join(kilntest.Repository(t), "package.json"))
	kilntest.Must(t, err)
	if kilntest.Must(t, json.Unmarshal(text, &npm)); !strings.HasSuffix(threeOnCDN, "/three@"+npm.DevDependencies["three"]+"/") {
		t.Errorf("%s is not three %s", threeOnCDN, npm.DevDependencies["three"])
	}
}
