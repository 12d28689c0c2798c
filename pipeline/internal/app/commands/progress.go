package commands

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/kiln/kiln/pipeline/internal/build/project"
)

// showProgress draws a bar on a terminal, and writes a line for each rebuilt asset anywhere else.
// It gives the function that clears the bar.
func (a *app) showProgress(p *project.Project) (finish func()) {
	if file, ok := a.errOut.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		p.Progress = func(now project.Progress) {
			if now.Built != "" {
				fmt.Fprintf(a.errOut, "[%d/%d] %s\n", now.Done, now.Total, printable(now.Built))
			}
		}
		return func() {}
	}
	bar := progressbar.NewOptions(1,
		progressbar.OptionSetWriter(a.errOut), progressbar.OptionThrottle(50*time.Millisecond),
		progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(false), progressbar.OptionClearOnFinish())
	// A bar that cannot be drawn is no reason to stop a build.
	p.Progress = func(now project.Progress) {
		if now.Total > 0 && now.Total != bar.GetMax() {
			bar.ChangeMax(now.Total)
		}
		bar.Describe(counted(now.Ran, "step"))
		_ = bar.Set(now.Done)
	}
	return func() { _ = bar.Clear() }
}
