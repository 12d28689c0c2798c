// Package bulk makes the few slices that are large enough to decide a program's peak of memory.
package bulk

import (
	"reflect"
	"runtime/debug"
	"slices"
)

// large is a size in bytes at which a collection costs little beside filling the slice.
const large = 96 << 20

// Make is make([]T, n). Before a large one it frees the garbage, which Go would otherwise collect only afterwards.
func Make[T any](n int) []T {
	makeRoom[T](n)
	return make([]T, n)
}

// Grow is slices.Grow, and frees the garbage as Make does before it moves a large list.
func Grow[T any](list []T, n int) []T {
	if len(list)+n > cap(list) {
		makeRoom[T](len(list) + n)
	}
	return slices.Grow(list, n)
}

func makeRoom[T any](n int) {
	if n*int(reflect.TypeFor[T]().Size()) >= large {
		debug.FreeOSMemory()
	}
}
