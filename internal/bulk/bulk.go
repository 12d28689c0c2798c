// Package bulk makes the few slices that are large enough to decide a program's peak of memory.
package bulk

import (
	"reflect"
	"runtime/debug"
)

// large is a size in bytes at which a collection costs little beside filling the slice.
const large = 96 << 20

// Make is make([]T, n). Before a large one it frees the garbage, which Go would otherwise collect only afterwards.
func Make[T any](n int) []T {
	if n*int(reflect.TypeFor[T]().Size()) >= large {
		debug.FreeOSMemory()
	}
	return make([]T, n)
}
