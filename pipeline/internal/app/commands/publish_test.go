package commands_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/app/commands"
	"github.com/kiln/kiln/pipeline/internal/testing/fakes3"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func oneCopy(t *testing.T) *kilntest.Project {
	return kilntest.New(t, map[string]string{"a.yaml": "copy: a\nfile: a.txt", "a.txt": "text"})
}

func TestPublishingSparesAManifestThatIsNotKilns(t *testing.T) {
	const theirs = `{"name": "My game", "icons": []}`
	p, bucket := oneCopy(t), fakes3.Start(t)
	p.Build()
	p.Write("site/manifest.json", []byte(theirs))
	bucket.Objects["manifest.json"] = fakes3.Object{Data: []byte(theirs)}
	for _, place := range []string{"site", fakes3.Address} {
		run(t, p.Dir, "publish "+place, 1, "is not kiln's", place+"/content")
	}
	entries, _ := os.ReadDir(filepath.Join(p.Dir, "site"))
	if len(entries) != 1 || len(bucket.Objects) != 1 || string(read(t, p.Dir, "site/manifest.json")) != theirs {
		t.Errorf("the folder holds %v, and the bucket %v", entries, bucket.Objects)
	}
}

func TestAnEmptyBuildReplacesAReleaseOnlyWhenMeant(t *testing.T) {
	fakes3.Start(t)
	for _, place := range []string{"site", fakes3.Address, "a.zip --archive"} {
		p := oneCopy(t)
		p.Build()
		run(t, p.Dir, "publish "+place, 0)
		p.Write("a.yaml", nil)
		p.Build()
		run(t, p.Dir, "publish "+place, 1, "--allow-empty")
		run(t, p.Dir, "verify "+strings.Fields(place)[0], 0, "of 1 asset")
		run(t, p.Dir, "publish --allow-empty "+place, 0)
		run(t, p.Dir, "verify "+strings.Fields(place)[0], 0, "of 0 assets")
	}
}

func TestPublishingClearsWhatAKilledOneLeft(t *testing.T) {
	p := oneCopy(t)
	p.Build()
	stays := map[string]bool{"site/old/a.glb.3k2j.kiln-tmp": false, "site/.manifest.json.x9.kiln-tmp": false, ".a.zip.x9.kiln-tmp": false, ".b.zip.x9.kiln-tmp": true, "site/mine.tmp": true}
	for name := range stays {
		p.Write(name, nil)
	}
	run(t, p.Dir, "publish site", 0)
	run(t, p.Dir, "publish --archive a.zip", 0)
	for name, want := range stays {
		if _, err := os.Stat(filepath.Join(p.Dir, name)); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAFirstReleaseToABucket(t *testing.T) {
	fakes3.Start(t)
	p := oneCopy(t)
	p.Build()
	run(t, p.Dir, "diff s3://test/live generated", 1, "holds no manifest.json")
	run(t, p.Dir, "diff s3://test/live generated --allow-missing --html review.html", 0, "copy/a")
	run(t, p.Dir, "publish s3://test/live --precompress gzip", 0, "warning: --precompress does nothing")
}

func TestALinkedOutputFolderIsRefusedWithAHint(t *testing.T) {
	p, elsewhere := oneCopy(t), oneCopy(t)
	if err := os.Symlink(elsewhere.Build().Dir, filepath.Join(p.Dir, "generated")); err != nil {
		t.Skip(err)
	}
	for _, line := range []string{"build", "publish site", "verify", "inspect a", "check"} {
		run(t, p.Dir, line, 1, "generated is a link to", "hint: delete the link")
	}
}

func TestANewlineInAPathForgesNoLineOfTheLog(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": "copy: a\nfile: \"x\\n::error::forged\""})
	var log strings.Builder
	commands.Run(t.Context(), commands.Setup{}, []string{"-C", p.Dir, "build"}, &log, &log)
	if strings.Contains(log.String(), "\n::error") || !strings.Contains(log.String(), `error: x\n::error::forged does not exist`) {
		t.Error(&log)
	}
}

func TestWatchingRestoresADeletedOutput(t *testing.T) {
	p := oneCopy(t)
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan int)
	go func() {
		ended <- commands.Run(ctx, commands.Setup{}, []string{"-C", p.Dir, "build", "--watch"}, io.Discard, io.Discard)
	}()
	defer func() { stop(); <-ended }()
	built := func() bool {
		_, err := os.Stat(filepath.Join(p.Dir, "generated", "manifest.json"))
		return err == nil
	}
	kilntest.Until(t, "the first build", built)
	kilntest.Must(t, os.Rename(filepath.Join(p.Dir, "generated"), filepath.Join(t.TempDir(), "gone")))
	kilntest.Until(t, "the output to come back", built)
}
