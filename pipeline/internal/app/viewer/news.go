package viewer

import (
	"encoding/json"
	"fmt"
	"net/http"
	"sync"

	"github.com/kiln/kiln/pipeline/internal/build/project"
)

// news holds the outcome of the latest build, for every open page.
type news struct {
	mutex  sync.Mutex
	latest []byte
	// next is closed when there is a later one.
	next chan struct{}
}

// Announce tells the pages that a build has ended.
func (n *news) Announce(result *project.Result, err error) {
	// Texts and numbers always encode.
	text, _ := json.Marshal(map[string]any{"failed": err != nil, "diagnostics": append([]project.Diagnostic{}, result.Diagnostics...)})
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.next != nil {
		close(n.next)
	}
	n.latest, n.next = text, nil
}

func (n *news) read() (latest []byte, next <-chan struct{}) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.next == nil {
		n.next = make(chan struct{})
	}
	return n.latest, n.next
}

// serveNews sends server-sent events: the latest outcome, and then each new one.
func (n *news) serveNews(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	fmt.Fprint(w, "retry: 1000\n\n")
	for {
		latest, next := n.read()
		if latest != nil {
			fmt.Fprintf(w, "data: %s\n\n", latest)
		}
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-next:
		case <-r.Context().Done():
			return
		}
	}
}
