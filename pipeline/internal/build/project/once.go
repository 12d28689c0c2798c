package project

import (
	"iter"
	"sync"
)

// once remembers one result for each key.
type once[T any] struct{ results sync.Map }

func (o *once[T]) do(key string, work func() (T, error)) (T, error) {
	result, known := o.results.Load(key)
	if !known {
		result, _ = o.results.LoadOrStore(key, sync.OnceValues(work))
	}
	return result.(func() (T, error))()
}

// all yields each key with the function that gives its result.
func (o *once[T]) all() iter.Seq2[string, func() (T, error)] {
	return func(yield func(string, func() (T, error)) bool) {
		o.results.Range(func(key, result any) bool { return yield(key.(string), result.(func() (T, error))) })
	}
}

// succeeded lists the keys whose work gave no error, sorted.
func (o *once[T]) succeeded() (keys []string) {
	for key, result := range o.all() {
		if _, err := result(); err == nil {
			keys = append(keys, key)
		}
	}
	return sortedSet(keys)
}
