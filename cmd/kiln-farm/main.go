// Command kiln-farm is kiln with a Temporal farm: its build spreads steps over the machines that run its worker.
package main

import "github.com/kiln/kiln/pipeline/farm"

func main() { farm.Main() }
