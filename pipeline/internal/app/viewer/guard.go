package viewer

import (
	"crypto/subtle"
	"net"
	"net/http"
	"os"
	"slices"
	"strings"
)

// tokenHeader carries the secret that the viewer's page was served with. No other site can read that
// page, or send such a header without a leave that this server never gives.
const tokenHeader = "X-Kiln-Token"

// AllowEdits lets anyone who can open the viewer change the sources, on an address other than loopback too.
// Host is the name that it was told to listen on.
func (s *Site) AllowEdits(host string) {
	machine, _ := os.Hostname()
	s.editable = true
	s.names = []string{host, machine, machine + ".local"}
}

// mayEdit reports whether the page that was asked for under a host's name may write. Another site can
// point a name of its own at this machine, so only an address or one of the machine's own names will do.
func (s *Site) mayEdit(r *http.Request) bool {
	host := hostOf(r.Host)
	known := slices.ContainsFunc(s.names, func(name string) bool { return strings.EqualFold(name, host) })
	return s.editable && (known || host == "localhost" || net.ParseIP(host) != nil)
}

// guarded is a route that writes.
func (s *Site) guarded(write http.HandlerFunc) http.Handler {
	return http.NewCrossOriginProtection().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !s.mayEdit(r):
			reply(w, http.StatusForbidden, refusal{Message: "editing is off at this address", Hint: "start kiln serve with --edit, and open it by this machine's address"})
		case subtle.ConstantTimeCompare([]byte(r.Header.Get(tokenHeader)), []byte(s.token)) != 1:
			reply(w, http.StatusForbidden, refusal{Message: "only the viewer's own page may edit", Hint: "reload the page"})
		default:
			write(w, r)
		}
	}))
}

func hostOf(address string) string {
	host, _, err := net.SplitHostPort(address)
	if err != nil {
		return strings.Trim(address, "[]")
	}
	return host
}

func isLoopback(address string) bool {
	host := hostOf(address)
	return host == "localhost" || net.ParseIP(host).IsLoopback()
}
