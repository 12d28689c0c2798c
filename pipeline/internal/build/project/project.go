package project

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// Options say which project to open, and with what.
type Options struct {
	// Dir is the project's root, or any folder in it.
	Dir string
	// Cache is the cache folder. The default is $KILN_CACHE, or else .kiln in the root.
	Cache string
	// Jobs is how many steps may run at once. The default is the number of processors.
	Jobs    int
	Force   bool
	Modules []Module
	// Library holds the embedded sources, by the name of their folder.
	Library map[string]fs.FS
	// CustomCode is set when the program has generators of its own.
	CustomCode bool
	// Remote, if set, is a cache that other machines share.
	Remote         *store.Bucket
	RemoteReadOnly bool
	// Farm, if set, runs steps on other machines. It needs Remote.
	Farm engine.StartFarm
	// Audit reruns each cached step, and makes an error of any that now gives other bytes.
	Audit bool
	// Watched has a build start over when a source that it has read changes.
	Watched bool
	// Clock, if set, stands in for the system's.
	Clock store.Clock
	// Progress, if set, is called from several goroutines as a build goes on.
	Progress func(Progress)
}

// Progress is a moment of a build.
type Progress struct {
	// Done of Total assets are finished, and Ran steps have run.
	Done, Total, Ran int
	// Built is the asset that has just been rebuilt, if one has.
	Built string
}

// Project is an open project. It reads the sources afresh for each build.
type Project struct {
	Options
	// Root is the absolute path of the folder that holds kiln.yaml.
	Root     string
	Store    store.Disk
	Identity string
	// Cap is the size in bytes that the cache is kept to.
	Cap int64

	root    *os.Root
	kinds   map[string]*Kind
	library *library
}

// ErrNoProject means that no folder from the given one upwards holds a kiln.yaml.
var ErrNoProject = errors.New("no " + SettingsName + " was found")

// Open finds the project that a folder is in.
func Open(options Options) (*Project, error) {
	p := &Project{Options: options, Store: store.Disk{Clock: options.Clock}, kinds: map[string]*Kind{}}
	var err error
	if p.Root, err = findRoot(options.Dir); err != nil {
		return nil, err
	}
	if p.Identity, err = engine.Identity(options.CustomCode); err != nil {
		return nil, err
	}
	if p.Cap, err = store.Cap(); err != nil {
		return nil, err
	}
	if p.root, err = os.OpenRoot(p.Root); err != nil {
		return nil, err
	}
	if p.Store.Dir, err = p.cacheFolder(); err != nil {
		return nil, errors.Join(err, p.Close())
	}
	if p.Jobs <= 0 {
		p.Jobs = runtime.GOMAXPROCS(0)
	}
	for _, module := range options.Modules {
		for i, kind := range module.Kinds {
			p.kinds[kind.Name] = &module.Kinds[i]
		}
	}
	p.library = newLibrary(options.Library, p.kindNames())
	return p, nil
}

// Close releases the root.
func (p *Project) Close() error { return p.root.Close() }

// Kind finds a kind by name, or gives nil.
func (p *Project) Kind(name string) *Kind { return p.kinds[name] }

func (p *Project) kindNames() []string { return sortedKeys(p.kinds) }

// Generated is the path of the output folder.
func (p *Project) Generated() string { return filepath.Join(p.Root, output.Name) }

// OpenGenerated opens the output folder, and refuses a link that leads out of the project.
func (p *Project) OpenGenerated() (*os.Root, error) { return output.Open(p.root) }

// Distrust has the next build rehash a file of the output folder, and the blob that it is a link of,
// even though its size and its time are as kiln left them.
func (p *Project) Distrust(name string) {
	if fs.ValidPath(name) {
		// A file that is missing, or out of reach, is not trusted in any case.
		_ = p.root.Chtimes(path.Join(output.Name, name), time.Time{}, p.Clock.Now())
	}
}

func findRoot(start string) (string, error) {
	start, err := filepath.Abs(start)
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(start); err != nil {
		return "", err
	}
	for dir := start; ; dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, SettingsName)); err == nil {
			return dir, nil
		}
		if dir == filepath.Dir(dir) {
			return "", fmt.Errorf("%w in %s or above it; `kiln init` starts a project", ErrNoProject, start)
		}
	}
}

const cacheName = ".kiln"

func (p *Project) cacheFolder() (string, error) {
	if chosen := cmp.Or(p.Cache, os.Getenv("KILN_CACHE")); chosen != "" {
		return filepath.Abs(chosen)
	}
	// The root refuses a link that leads out of the project.
	if _, err := p.root.Stat(cacheName); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("%w; set KILN_CACHE to keep the cache elsewhere", err)
	}
	cache := store.Disk{Dir: filepath.Join(p.Root, cacheName)}
	if link, found := cache.Link(); found {
		return "", fmt.Errorf("%s is a symbolic link, which kiln did not make; delete it, and set KILN_CACHE to keep the cache elsewhere", link)
	}
	return cache.Dir, nil
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// sortedSet sorts names in place, and drops repeats.
func sortedSet(names []string) []string {
	slices.Sort(names)
	return slices.Compact(names)
}
