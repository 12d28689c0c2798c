// Command server answers questions about the village, as a game's server would. It takes up each new build by itself.
//
//	curl localhost:8080/spawn
//	curl 'localhost:8080/path?x=100&z=70'
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"log"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	"github.com/kiln/kiln/runtime/content"
)

// A village is the level as it was last built.
type village struct {
	folder string
	lock   sync.Mutex
	built  time.Time
	level  *content.Level
}

// current loads the level again whenever the manifest, the one file that a build replaces, has changed.
func (v *village) current(ctx context.Context) (*content.Level, error) {
	v.lock.Lock()
	defer v.lock.Unlock()
	manifest, err := os.Stat(filepath.Join(v.folder, "manifest.json"))
	if err != nil || manifest.ModTime().Equal(v.built) {
		return v.level, err
	}
	game, err := content.Open(os.DirFS(v.folder))
	if err != nil {
		return nil, err
	}
	level, err := game.Level(ctx, "village")
	if err == nil {
		v.level, v.built = level, manifest.ModTime()
	}
	return level, err
}

func (v *village) handler(answer func(*content.Level, *http.Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		level, err := v.current(r.Context())
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		value, err := answer(level, r)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(value)
	}
}

func spawn(level *content.Level, _ *http.Request) (any, error) {
	player, _ := level.Spawn("player")
	return player.At, nil
}

// path is the way on foot from the spawn to a point, or null where there is none.
func path(level *content.Level, r *http.Request) (any, error) {
	x, errX := strconv.ParseFloat(r.FormValue("x"), 64)
	z, errZ := strconv.ParseFloat(r.FormValue("z"), 64)
	if errX != nil || errZ != nil {
		return nil, errors.New("x and z must be numbers")
	}
	y, _, err := level.Height(r.Context(), x, z)
	if err != nil {
		return nil, err
	}
	player, _ := level.Spawn("player")
	points, _, err := level.Path(r.Context(), player.At, [3]float64{x, y, z})
	return points, err
}

func main() {
	address := flag.String("addr", "127.0.0.1:8080", "where to listen")
	folder := flag.String("content", "../generated", "the folder that kiln builds")
	flag.Parse()
	v := &village{folder: *folder}
	if _, err := v.current(context.Background()); err != nil {
		log.Fatalf("%v\nRun `kiln build` first.", err)
	}
	listener, err := net.Listen("tcp", *address)
	if err != nil {
		log.Fatal(err)
	}
	http.Handle("GET /spawn", v.handler(spawn))
	http.Handle("GET /path", v.handler(path))
	log.Printf("listening on http://%s", listener.Addr())
	log.Fatal(http.Serve(listener, nil))
}
