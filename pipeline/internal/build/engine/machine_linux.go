package engine

import (
	"errors"
	"syscall"
)

// fromUlimit is what `ulimit -v` and `ulimit -d` leave for the heap.
func fromUlimit() (uint64, error) {
	// Go sets about this much of the address space aside before it holds anything.
	const setAside = 1200 << 20
	var addresses, data syscall.Rlimit
	err := errors.Join(syscall.Getrlimit(syscall.RLIMIT_AS, &addresses), syscall.Getrlimit(syscall.RLIMIT_DATA, &data))
	return min(max(addresses.Cur, setAside)-setAside, data.Cur), err
}
