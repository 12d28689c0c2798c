// Kiln compiles a game's content. Run it with no arguments for its commands.
package main

import "github.com/kiln/kiln/pipeline/cli"

func main() { cli.Main() }
