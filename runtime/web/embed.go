// Package web holds the browser runtime's modules, for a Go server that wants to serve them.
package web

import "embed"

// Files holds the modules under src/. The core is src/index.js, and each adapter lies beside it.
//
//go:embed src
var Files embed.FS
