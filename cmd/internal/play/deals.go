package play

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
)

// DealSet is a set of starts. It keeps only a short digest of each, as bytes that
// need no parsing, so 100,000 take under 1 MB and load at once. The first byte of a
// digest picks a bucket, and the next eight are listed there.
type DealSet [256][]byte

func digestOf(o Origin) (bucket byte, digest []byte) {
	name := o.Layout // which says all, whatever variant was chosen at the time
	if o.Numbered() {
		name = fmt.Sprint(o.Variant, " ", o.Deal)
	}
	sum := sha256.Sum256([]byte(name))
	return sum[0], sum[1:9]
}

// Has reports whether a start is in the set.
func (s *DealSet) Has(o Origin) bool {
	bucket, digest := digestOf(o)
	return bytes.Contains(s[bucket], digest)
}

// add never changes a bucket in place, since copies of a set share theirs.
func (s *DealSet) add(o Origin) {
	if bucket, digest := digestOf(o); !s.Has(o) {
		s[bucket] = slices.Concat(s[bucket], digest)
	}
}
