// Package buildings embeds the buildings of kiln's standard library.
package buildings

import "embed"

// Files holds the YAML sources.
//
//go:embed *
var Files embed.FS
