package viewer

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestOnlyTheViewersOwnPageWrites(t *testing.T) {
	const before = "level: a\nseed: 1\n"
	p := kilntest.New(t, map[string]string{"a.yaml": before})
	local := New(p.Open(), &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	shared := New(p.Open(), &net.TCPAddr{IP: net.IPv4zero})
	opened := New(p.Open(), &net.TCPAddr{IP: net.IPv4zero})
	opened.AllowEdits("studio.test")
	serve := func(s *Site, r *http.Request) *httptest.ResponseRecorder {
		w := httptest.NewRecorder()
		s.ServeHTTP(w, r)
		return w
	}
	var seen document
	kilntest.Must(t, json.Unmarshal(serve(local, httptest.NewRequest(http.MethodGet, "http://localhost/api/document?asset=level/a", nil)).Body.Bytes(), &seen))
	for _, c := range []struct {
		site                                *Site
		host, origin, token, asset, version string
		status                              int
	}{
		{local, "localhost", "", "", "level/a", seen.Version, http.StatusForbidden},
		{local, "localhost", "http://other.test", local.token, "level/a", seen.Version, http.StatusForbidden},
		{local, "other.test", "", local.token, "level/a", seen.Version, http.StatusForbidden},
		{shared, "192.0.2.1", "", shared.token, "level/a", seen.Version, http.StatusForbidden},
		{opened, "other.test", "", opened.token, "level/a", seen.Version, http.StatusForbidden},
		{local, "localhost", "", local.token, "level/a", "older", http.StatusConflict},
		{local, "localhost", "", local.token, "../kiln.yaml", seen.Version, http.StatusUnprocessableEntity},
		{local, "localhost", "", local.token, "building/house", seen.Version, http.StatusUnprocessableEntity},
		{opened, "studio.test", "http://studio.test", opened.token, "level/a", seen.Version, http.StatusOK},
	} {
		body := fmt.Sprintf(`{"asset": %q, "version": %q, "changes": [{"do": "set", "path": ["seed"], "value": "2"}]}`, c.asset, c.version)
		r := httptest.NewRequest(http.MethodPost, "http://"+c.host+"/api/edit", strings.NewReader(body))
		r.Header.Set("Origin", c.origin)
		r.Header.Set(tokenHeader, c.token)
		w := serve(c.site, r)
		text, _ := os.ReadFile(filepath.Join(p.Dir, "a.yaml"))
		if w.Code != c.status || (string(text) == before) == (c.status == http.StatusOK) {
			t.Errorf("%s from %q to %s gave %d %s, and left %q", c.asset, c.origin, c.host, w.Code, w.Body, text)
		}
	}
	for _, s := range []*Site{shared, opened} {
		if page := serve(s, httptest.NewRequest(http.MethodGet, "http://other.test/", nil)).Body.String(); strings.Contains(page, s.token) {
			t.Error("a page that may not edit holds the token")
		}
	}
}
