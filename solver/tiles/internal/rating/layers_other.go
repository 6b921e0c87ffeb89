//go:build !amd64

package rating

// Weigh computes the term of t.Pattern, which must have a tile, and fills in the rest of t.
func (w *Network) Weigh(t *Trace, term *Term) { w.weighPlain(t, term) }

func accumulate(sums []sum, terms []Term) { accumulatePlain(sums, terms) }

func (w *Network) output(c *change) int64 { return w.outputPlain(c) }

func (p *Pattern) setTiles(t *trio) ties { return p.setTilesPlain(t) }
