package rating

import "golang.org/x/sys/cpu"

var vectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI2

// Weigh computes the term of t.Pattern, which must have a tile, and fills in the rest of t.
func (w *Network) Weigh(t *Trace, term *Term) {
	if vectors {
		weighAVX2(w, t, term)
	} else {
		w.weighPlain(t, term)
	}
}

func accumulate(sums []sum, terms []Term) {
	if vectors {
		accumulateAVX2(sums[:len(terms)+1], terms)
	} else {
		accumulatePlain(sums, terms)
	}
}

func (w *Network) output(c *change) int64 {
	if vectors {
		return outputAVX2(w, c)
	}
	return w.outputPlain(c)
}

//go:noescape
func weighAVX2(w *Network, t *Trace, term *Term)

//go:noescape
func accumulateAVX2(sums []sum, terms []Term)

//go:noescape
func outputAVX2(w *Network, c *change) int64
