// Command dist makes the archives of a release: kiln and kiln-farm for each system, stamped with one
// version so that they share a cache, with the manual, the browser runtime and licence notices; and a file
// of checksums. Run it from the repository's root.
package main

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const versionVariable = "github.com/kiln/kiln/pipeline/internal/build/engine.Version"

var quick = flag.Bool("quick", false, "for a trial: leave this machine's paths in the binaries, and so reuse what other builds compiled")

func main() {
	version := flag.String("version", "", "the version to stamp (default: git describe)")
	out := flag.String("o", "dist", "the folder to write")
	targets := flag.String("targets", "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64", "the systems to build for")
	flag.Parse()
	log.SetFlags(0)
	if err := release(*version, *out, strings.Split(*targets, ",")); err != nil {
		log.Fatal("dist: ", err)
	}
}

func release(version, out string, targets []string) (err error) {
	if version == "" {
		if version, err = describe(); err != nil {
			return err
		}
	}
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(version) {
		return fmt.Errorf("the version %q may hold only letters, digits and . + - _", version)
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	shared, err := sharedFiles()
	if err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		name, archive, err := build(version, target, shared)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), archive, 0o666)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o666)
}

// describe names the commit. The version goes into every cache key, so it must never name two programs.
func describe() (string, error) {
	changes, statusErr := exec.Command("git", "status", "--porcelain").Output()
	name, err := exec.Command("git", "describe", "--tags", "--always", "--abbrev=12").Output()
	if err := cmp.Or(statusErr, err); err != nil {
		return "", fmt.Errorf("git cannot name this commit (%w); give -version", err)
	}
	if len(changes) > 0 {
		return "", errors.New("the working tree has changes, and two programs of one version would spoil a shared cache; commit them, or give a -version of their own")
	}
	return strings.TrimSpace(string(name)), nil
}

// Without this tag, the WebP library asks for glibc's loader even with cgo off.
const buildTags = "nodynamic"

// compiler makes static binaries.
func compiler(version, system, processor, folder string) *exec.Cmd {
	command := exec.Command("go", "build", "-tags", buildTags, fmt.Sprint("-trimpath=", !*quick), "-buildvcs=false",
		"-ldflags", "-s -w -X "+versionVariable+"="+version, "-o", folder, "./cmd/...")
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor)
	command.Stderr = os.Stderr
	return command
}

// build compiles for one system, and gives the archive with its name.
func build(version, target string, shared []file) (name string, archive []byte, err error) {
	system, processor, _ := strings.Cut(target, "/")
	staging, err := os.MkdirTemp("", "kiln-dist")
	if err != nil {
		return "", nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(staging)) }()
	compile := compiler(version, system, processor, staging)
	if err := compile.Run(); err != nil {
		return "", nil, err
	}
	files, err := filesUnder(os.DirFS(staging), ".", 0o755)
	if err != nil {
		return "", nil, err
	}
	notices, err := noticesOf(compile.Env)
	if err != nil {
		return "", nil, err
	}
	files = append(append(files, notices), shared...)
	return pack(fmt.Sprintf("kiln-%s-%s-%s", version, system, processor), system, files)
}
