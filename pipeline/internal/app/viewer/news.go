package viewer

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"

	"github.com/coder/websocket"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
)

// bulletin is the state of the builds.
type bulletin struct {
	// Builds counts those that have ended. Failed and Diagnostics are of the last.
	Builds      int                  `json:"builds"`
	Building    bool                 `json:"building"`
	Failed      bool                 `json:"failed"`
	Diagnostics []project.Diagnostic `json:"diagnostics"`
	// Previews are the assets on screen that the build under way has finished.
	Previews map[string]wire.Asset `json:"previews,omitempty"`
}

// news holds the latest bulletin, for every open page.
type news struct {
	mutex  sync.Mutex
	latest bulletin
	// next is closed when there is a later one.
	next chan struct{}
	// showing is the asset of each page, and previewed the files of the last previews.
	showing   map[*websocket.Conn]string
	previewed []wire.Ref
}

// Begin tells the pages that a build has started.
func (n *news) Begin() {
	n.publish(func(b *bulletin) { b.Building = true })
}

// Announce tells the pages that a build has ended.
func (n *news) Announce(result *project.Result, err error) {
	n.publish(func(b *bulletin) {
		*b = bulletin{Builds: b.Builds + 1, Failed: err != nil, Diagnostics: append([]project.Diagnostic{}, result.Diagnostics...)}
	})
}

func (n *news) publish(change func(*bulletin)) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	change(&n.latest)
	if n.next != nil {
		close(n.next)
	}
	n.next = nil
}

func (n *news) read() (latest bulletin, next <-chan struct{}) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.next == nil {
		n.next = make(chan struct{})
	}
	return n.latest, n.next
}

// follow sends the latest bulletin and then each new one, from the end of the first build.
func (n *news) follow(ctx context.Context, send func(b bulletin, text []byte) error) {
	for {
		latest, next := n.read()
		// Texts and numbers always encode.
		text, _ := json.Marshal(latest)
		if latest.Builds > 0 && send(latest, text) != nil {
			return
		}
		select {
		case <-next:
		case <-ctx.Done():
			return
		}
	}
}

// serveNews sends the outcome of each build as a server-sent event. The page asks for a WebSocket instead,
// since each stream of events would hold one of the six connections that a browser has for all its tabs.
func (n *news) serveNews(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Upgrade") != "" {
		n.serveSocket(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	fmt.Fprint(w, "retry: 1000\n\n")
	flush := http.NewResponseController(w).Flush
	_ = flush()
	sent := 0
	n.follow(r.Context(), func(b bulletin, text []byte) error {
		if b.Builds > sent {
			sent = b.Builds
			fmt.Fprintf(w, "data: %s\n\n", text)
		}
		return flush()
	})
}

func (n *news) serveSocket(w http.ResponseWriter, r *http.Request) {
	// Accept refuses another site's page, and answers for itself.
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	defer func() { _ = socket.CloseNow() }()
	ctx, stop := context.WithCancel(r.Context())
	defer stop()
	go func() {
		n.listen(ctx, socket)
		stop()
	}()
	n.follow(ctx, func(_ bulletin, text []byte) error { return socket.Write(ctx, websocket.MessageText, text) })
}

// listen notes the asset that a page shows, which it sends whenever that changes, until the page goes.
func (n *news) listen(ctx context.Context, socket *websocket.Conn) {
	for open := true; open; {
		_, id, err := socket.Read(ctx)
		n.mutex.Lock()
		if open = err == nil; open {
			n.showing[socket] = string(id)
		} else {
			delete(n.showing, socket)
		}
		n.mutex.Unlock()
	}
}
