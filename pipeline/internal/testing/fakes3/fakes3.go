// Package fakes3 is a bucket in memory, on loopback, that tests can look into and make misbehave.
package fakes3

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

// Address is the one bucket.
const Address = "s3://test"

// Object is what a PUT left.
type Object struct {
	Data   []byte
	Header http.Header
}

// Server holds the bucket. Touch its fields only while no request is under way.
type Server struct {
	URL     string
	Objects map[string]Object
	// Refuse, if set, gives the code of the 403 that a request gets, or nothing to let it through.
	Refuse func(r *http.Request, name string) string
	mutex  sync.Mutex
}

// Start serves until the test ends. It points the AWS variables at the server, and away from the user's own files.
func Start(t testing.TB) *Server {
	s := &Server{Objects: map[string]Object{}}
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	s.URL = server.URL
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "AWS_") {
			t.Setenv(name, "")
		}
	}
	home := t.TempDir()
	for name, value := range map[string]string{
		"AWS_EC2_METADATA_DISABLED": "true", "AWS_ACCESS_KEY_ID": "testkey", "AWS_SECRET_ACCESS_KEY": "testsecret",
		"AWS_REGION": "us-east-1", "AWS_ENDPOINT_URL": s.URL,
		"AWS_CONFIG_FILE": filepath.Join(home, "config"), "AWS_SHARED_CREDENTIALS_FILE": filepath.Join(home, "credentials"),
	} {
		t.Setenv(name, value)
	}
	return s
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	name := strings.TrimPrefix(strings.TrimPrefix(r.URL.Path, "/test"), "/")
	if s.Refuse != nil {
		if code := s.Refuse(r, name); code != "" {
			fail(w, http.StatusForbidden, code)
			return
		}
	}
	object, found := s.Objects[name]
	w.Header().Set("Last-Modified", "Mon, 01 Jan 2024 00:00:00 GMT")
	switch {
	case name == "":
		s.list(w, r.FormValue("prefix"))
	case r.Method == http.MethodPut:
		data, _ := io.ReadAll(r.Body)
		s.Objects[name] = Object{data, r.Header}
	case !found:
		fail(w, http.StatusNotFound, "NoSuchKey")
	default:
		w.Header()["Content-Encoding"] = object.Header["Content-Encoding"]
		w.Header().Set("Content-Length", fmt.Sprint(len(object.Data)))
		_, _ = w.Write(object.Data)
	}
}

func (s *Server) list(w io.Writer, prefix string) {
	fmt.Fprint(w, "<ListBucketResult>")
	for _, name := range slices.Sorted(maps.Keys(s.Objects)) {
		if strings.HasPrefix(name, prefix) {
			fmt.Fprintf(w, "<Contents><Key>%s</Key><Size>%d</Size></Contents>", name, len(s.Objects[name].Data))
		}
	}
	fmt.Fprint(w, "</ListBucketResult>")
}

func fail(w http.ResponseWriter, status int, code string) {
	w.WriteHeader(status)
	fmt.Fprintf(w, "<Error><Code>%s</Code><Message>%[1]s</Message></Error>", code)
}
