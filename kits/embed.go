// Package kits embeds the kits of kiln's standard library.
package kits

import "embed"

// Files holds the YAML sources.
//
//go:embed *
var Files embed.FS
