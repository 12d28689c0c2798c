//go:build full

package commands_test

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"

	"github.com/kiln/kiln/pipeline/internal/app/commands"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// proxy stands before the S3 server. A request goes on only if pass says so.
func proxy(t *testing.T, pass func(r *http.Request) bool) {
	behind, err := url.Parse(os.Getenv("AWS_ENDPOINT_URL"))
	kilntest.Must(t, err)
	forward := httputil.NewSingleHostReverseProxy(behind)
	forward.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if pass(r) {
			forward.ServeHTTP(w, r)
		} else {
			_, _ = io.Copy(io.Discard, r.Body)
			<-r.Context().Done()
		}
	}))
	t.Cleanup(server.Close)
	t.Setenv("AWS_ENDPOINT_URL", server.URL)
}

func TestTheSharedCache(t *testing.T) {
	bucket, local := kilntest.S3(t), kilntest.Town(t)
	local.Build()
	// checkout builds in a new folder with an empty cache, and holds that the result is right.
	checkout := func(t *testing.T, flags string, warnings int) string {
		t.Helper()
		p := kilntest.Town(t)
		printed := run(t, p.Dir, "build --json --remote-cache s3://test/"+flags, 0)
		if p.Game(); p.Manifest() != local.Manifest() || strings.Count(printed, `"warning"`) != warnings {
			t.Errorf("the manifest differs, or there should be %d warnings: %s", warnings, printed)
		}
		return printed
	}
	blobs := func(prefix string) []string {
		names, _ := filepath.Glob(filepath.Join(bucket, prefix, "blobs", "*", "*"))
		return names
	}
	t.Run("a second checkout runs no step", func(t *testing.T) {
		if checkout(t, "a --remote-read-only", 0); len(blobs("a")) > 0 {
			t.Error("a read-only build wrote to the cache")
		}
		if checkout(t, "a", 0); !strings.Contains(checkout(t, "a --remote-read-only", 0), `"ran":0,`) {
			t.Error("steps ran")
		}
	})
	for name, harm := range map[string]func(string) error{
		"damaged": func(blob string) error { return os.WriteFile(blob, make([]byte, len(read(t, blob))), 0o666) },
		// The server must do the deleting, since it remembers what its folders hold.
		"missing": func(blob string) error {
			server, err := minio.New(strings.TrimPrefix(os.Getenv("AWS_ENDPOINT_URL"), "http://"), &minio.Options{Creds: credentials.NewEnvAWS()})
			kilntest.Must(t, err)
			return server.RemoveObject(t.Context(), "test", strings.TrimPrefix(blob, bucket+"/"), minio.RemoveObjectOptions{})
		},
	} {
		t.Run(name+" blobs cost a warning and are mended", func(t *testing.T) {
			checkout(t, name, 0)
			for _, blob := range blobs(name) {
				kilntest.Must(t, harm(blob))
			}
			if checkout(t, name, 1); !strings.Contains(checkout(t, name, 0), `"ran":0,`) {
				t.Error("the cache was not mended")
			}
		})
	}
	t.Run("a server that stops answering", func(t *testing.T) {
		var requests atomic.Int32
		proxy(t, func(*http.Request) bool { return requests.Add(1) < 8 })
		checkout(t, "a", 1)
	})
	t.Run("a dead server", func(t *testing.T) {
		dead := httptest.NewServer(nil)
		dead.Close()
		t.Setenv("AWS_ENDPOINT_URL", dead.URL)
		checkout(t, "a", 1)
	})
}

func TestAnInterruptedPublishLeavesTheLastRelease(t *testing.T) {
	bucket, p := kilntest.S3(t), kilntest.Town(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var headers sync.Map
	var allowed atomic.Int32
	allowed.Store(1000)
	proxy(t, func(r *http.Request) bool {
		if r.Method != http.MethodPut {
			return true
		}
		headers.Store(filepath.Ext(r.URL.Path)+" "+r.Header.Get("Content-Type")+" "+r.Header.Get("Cache-Control"), true)
		if allowed.Add(-1) < 0 {
			interrupt()
		}
		return allowed.Load() >= 0
	})
	run(t, p.Dir, "build", 0)
	run(t, p.Dir, "publish s3://test/live", 0)
	first := p.Manifest()
	for _, want := range []string{".glb model/gltf-binary public, max-age=31536000, immutable", ".json application/json no-cache"} {
		if _, sent := headers.Load(want); !sent {
			t.Errorf("no upload was %s", want)
		}
	}

	p.Edit("kit.yaml", "#c08030", "#3080c0")
	run(t, p.Dir, "build", 0)
	allowed.Store(2)
	if status := commands.Run(ctx, commands.Setup{}, []string{"-C", p.Dir, "publish", "s3://test/live"}, io.Discard, io.Discard); status != 1 || string(read(t, bucket, "live", "manifest.json")) != first {
		t.Errorf("interrupted, it ended with %d or replaced the manifest", status)
	}
	run(t, p.Dir, "verify s3://test/live", 0)
	allowed.Store(1000)
	run(t, p.Dir, "publish s3://test/live", 0)
	if run(t, p.Dir, "verify s3://test/live", 0); string(read(t, bucket, "live", "manifest.json")) != p.Manifest() {
		t.Error("the second release is not there")
	}
}

// The disk is a small tmpfs in a mount namespace. More of it is freed for each build, so that they fail at every stage.
func TestAFullDiskLosesNothing(t *testing.T) {
	if exec.Command("unshare", "-rm", "true").Run() != nil {
		t.Skip("this needs a mount namespace")
	}
	const script = `mount -t tmpfs -o size=4m none "$1"; cp -r "$2"/. "$1"; cd "$1"; kiln=$3
"$kiln" build; sed -i s/c08030/3080c0/ kit.yaml
cat /dev/zero > filler || true
until "$kiln" build 2>&1; do "$kiln" verify; truncate -s -8192 filler; done
rm filler; "$kiln" verify --rebuild`
	p := kilntest.Town(t)
	said := string(kilntest.Run(t, exec.Command("unshare", "-rm", "sh", "-ec", script, "sh", t.TempDir(), p.Dir, kilntest.Binary(t, "kiln"))))
	full := strings.Count(said, "error: the disk is full")
	if full < 5 || strings.Count(said, "error:") != full || strings.Count(said, "Failed with 1 error") != full {
		t.Errorf("the builds did not each say once that the disk is full:\n%s", said)
	}
}
