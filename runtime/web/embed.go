// Package web holds the browser runtime's modules, for a Go server that wants to serve them.
package web

import "embed"

// Files holds the modules under src/. The core is src/index.js, and each adapter lies beside it.
// With types/ and package.json, it is the whole npm package.
//
//go:embed src types package.json
var Files embed.FS
