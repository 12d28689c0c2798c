//go:build !kiln_nohttp

package content

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"

	"github.com/kiln/kiln/internal/wire"
)

// OpenURL reads a manifest over HTTP. The address is the manifest's or its folder's.
// A nil client is http.DefaultClient.
func OpenURL(ctx context.Context, address string, client *http.Client) (*Content, error) {
	base, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	if path.Base(base.Path) == wire.ManifestName {
		base = base.JoinPath("..")
	}
	client = cmp.Or(client, http.DefaultClient)
	return load(ctx, func(ctx context.Context, name string) (io.ReadCloser, error) {
		file := base.JoinPath((&url.URL{Path: name}).EscapedPath())
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, file.String(), nil)
		if err != nil {
			return nil, err
		}
		if name == wire.ManifestName {
			request.Header.Set("Cache-Control", "no-cache")
		}
		response, err := client.Do(request)
		if err != nil {
			return nil, err
		}
		if response.StatusCode != http.StatusOK {
			defer response.Body.Close()
			return nil, fmt.Errorf("%s: %s", file.Redacted(), response.Status)
		}
		return response.Body, nil
	})
}
