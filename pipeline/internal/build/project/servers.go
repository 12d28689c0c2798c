package project

import (
	"context"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// farmWidth is how many steps are asked for at once when a farm runs them: enough to fill its batches.
const farmWidth = 512

// servers are those that one build uses. Either may be nil.
type servers struct {
	shared *store.Shared
	farm   engine.Farm
	// width is how much coordinator work goes on at once. With a server, most of it is waiting.
	width int
}

func (p *Project) connect(ctx context.Context) servers {
	s := servers{width: p.Jobs}
	if p.Remote == nil {
		return s
	}
	s.shared = store.NewShared(ctx, p.Remote, p.Store, p.RemoteReadOnly)
	s.width = max(p.Jobs, store.Transfers)
	if p.Farm != nil {
		s.farm = p.Farm(ctx, p.Store, s.shared)
		s.width = max(p.Jobs, farmWidth)
	}
	return s
}

// disconnect waits for the uploads. It gives one warning at most, since a cache's fault is also the farm's.
func (s servers) disconnect() []Diagnostic {
	var trouble error
	if s.farm != nil {
		trouble = s.farm.Close()
	}
	hint := "the steps that it did not take ran on this machine"
	if s.shared != nil {
		if err := s.shared.Wait(); err != nil {
			trouble, hint = err, "what it did not supply was built on this machine; check AWS_ENDPOINT_URL and the credentials, and use --remote-read-only with a key that may not write"
		}
	}
	if trouble == nil {
		return nil
	}
	return []Diagnostic{{Severity: source.Warning, Message: trouble.Error(), Hint: hint}}
}
