package commands

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/app/viewer"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

func (a *app) serveCommand() *cobra.Command {
	command := &cobra.Command{Use: "serve", Short: "Watch, rebuild, and show the project in a browser", Args: cobra.NoArgs}
	address := command.Flags().String("addr", "127.0.0.1:8765", "listen on `HOST:PORT`")
	shareEdits := command.Flags().Bool("edit", false, "let anyone who can reach --addr change the sources; on loopback, editing is always on")
	a.addRemoteFlags(command)
	command.RunE = a.inProject(func(command *cobra.Command, p *project.Project, _ []string) error {
		host, port, err := net.SplitHostPort(*address)
		if err != nil {
			return usagef("--addr: %v", err)
		}
		if host == "" {
			host = "127.0.0.1"
		}
		listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
		if err != nil {
			return source.Errorf("", "%v", err).WithHint("choose another port with --addr")
		}
		// The viewer reads through a project of its own, so that its pictures count towards no build.
		shown, err := project.Open(a.options())
		if err != nil {
			return errors.Join(err, listener.Close())
		}
		defer shown.Close()
		ctx, stop := context.WithCancel(command.Context())
		site := viewer.New(shown, listener.Addr())
		if *shareEdits {
			site.AllowEdits(host)
		}
		server := &http.Server{Handler: site, ReadHeaderTimeout: 10 * time.Second, BaseContext: func(net.Listener) context.Context { return ctx }}
		ended := make(chan error)
		go func() {
			err := server.Serve(listener)
			stop()
			ended <- err
		}()
		fmt.Fprintf(a.out, "The viewer is at http://%s/\n", listener.Addr())
		a.watch(ctx, p, project.Request{Audience: site}, new(buildFlags), site)
		if err := errors.Join(server.Close(), <-ended); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	return command
}
