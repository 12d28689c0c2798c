package engine

import (
	"runtime/debug"
	"sync"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// machineMemory is the least of the machine's memory, its container's, what ulimit allows, and GOMEMLIMIT.
var machineMemory = sync.OnceValue(func() int64 {
	least := uint64(debug.SetMemoryLimit(-1))
	for _, limit := range []memlimit.Provider{memlimit.FromSystem, memlimit.FromCgroup, fromUlimit} {
		// Each fails where the system has no such limit.
		if bytes, err := limit(); err == nil {
			least = min(least, bytes)
		}
	}
	return int64(least)
})
