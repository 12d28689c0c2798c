package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
	"time"
)

func TestAFileAppearsWholeOrNotAtAll(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "folder", "a.txt")
	stamp := time.Unix(1e9, 0)
	if err := (File{Data: []byte("old"), Modified: stamp, Sync: true}).Write(path); err != nil {
		t.Fatal(err)
	}
	broken := errors.New("broken")
	err := File{Fill: func(out io.Writer) error {
		_, err := io.WriteString(out, "half of the new")
		return errors.Join(err, broken)
	}}.Write(path)
	if text, _ := os.ReadFile(path); !errors.Is(err, broken) || string(text) != "old" {
		t.Errorf("a failed write gave %v, and left %q", err, text)
	}
	if info, err := os.Stat(path); err != nil || !info.ModTime().Equal(stamp) {
		t.Errorf("the file lacks its time: %v, %v", info, err)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestAWriteLeavesAHardLinkOfTheOldFileAlone(t *testing.T) {
	path, link := filepath.Join(t.TempDir(), "a"), filepath.Join(t.TempDir(), "b")
	if err := errors.Join(File{Data: []byte("old")}.Write(path), os.Link(path, link), File{Data: []byte("new")}.Write(path)); err != nil {
		t.Fatal(err)
	}
	if text, _ := os.ReadFile(link); string(text) != "old" {
		t.Errorf("the link now holds %q", text)
	}
}

func TestARenameIsRetriedWhileWindowsHasTheFileOpen(t *testing.T) {
	for system, want := range map[string]int{"windows": 3, "linux": 1} {
		tries := 0
		err := retryWhileOpen(system, func() error {
			tries++
			return []error{&os.LinkError{Err: syscall.Errno(5)}, &os.LinkError{Err: syscall.Errno(32)}, nil}[tries-1]
		})
		if tries != want || (err == nil) != (system == "windows") {
			t.Errorf("%s tried %d times, and gave %v", system, tries, err)
		}
	}
}

func TestAWriteSurvivesAnotherWritersSweep(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.zip")
	sweep := sync.OnceFunc(func() { SweepBeside(path) })
	err := File{Fill: func(out io.Writer) error {
		sweep()
		_, err := io.WriteString(out, "whole")
		return err
	}}.Write(path)
	if text, _ := os.ReadFile(path); string(text) != "whole" {
		t.Errorf("got %q, %v", text, err)
	}
}
