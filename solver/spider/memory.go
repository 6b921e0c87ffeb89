package spider

import "reflect"

func sizeOf[T any]() int { return int(reflect.TypeFor[T]().Size()) }

// emptied returns an empty slice with at least the capacity, s's own if it can.
func emptied[T any](s []T, capacity int) []T {
	if cap(s) < capacity {
		return make([]T, 0, capacity)
	}
	return s[:0]
}

// zeroed is like emptied, but returns a slice of zeros.
func zeroed[T any](s []T, length int) []T {
	if cap(s) < length {
		return make([]T, length)
	}
	clear(s[:length])
	return s[:length]
}
