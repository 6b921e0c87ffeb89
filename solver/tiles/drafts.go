// Drafts are the lines that are worth revising. This file decides which is revised next.

package tiles

import (
	"cmp"
	"slices"

	"xparlor/game/tiles"
	"xparlor/solver/tiles/internal/beam"
	"xparlor/solver/tiles/internal/rating"
)

const (
	// clearLead is what a clear counts for among lines to revise. It is far below the
	// bonus, since a revision often finds a clear where the line had none.
	clearLead = 250
	// fatigue is how many penalties a line falls behind the others, for each scout's work that it is given.
	fatigue = 3
	// A narrow revision finds the easy gains sooner. So a line's first has a share of a
	// scout's work, and each that fails makes the next one larger.
	leastShare, shareGrowth, mostShare = 0.2 * rating.One, 1.3 * rating.One, 2 * rating.One
	// mostCaution is the most that a revision has.
	mostCaution = 6 * rating.One
)

// A draft is a line, as its revisions have improved it.
type draft struct {
	line      line
	caution   rating.Factor // for the next revision
	share     rating.Factor // of a scout's work, for the next revision
	revisions int
	work      beam.Work // given to its revisions so far
}

// promise returns how good a line is to revise.
func (l line) promise() int {
	if l.Clears {
		return l.Score - tiles.ClearBonus + clearLead
	}
	return l.Score
}

// cautionAfter returns the caution for the next beam, after one that found l. It
// falls with each clear and rises with each failure.
func cautionAfter(l line, caution rating.Factor) rating.Factor {
	if l.Clears {
		return caution * 5 / 6
	}
	return min(rating.Times(caution, 1.4*rating.One)+0.3*rating.One, mostCaution)
}

// improve takes the line of a revision, if that has more promise, and prepares the next
// revision by how this one ended.
func (d *draft) improve(revised line) {
	d.caution = cautionAfter(revised, d.caution)
	if revised.promise() > d.line.promise() {
		d.line = revised
	} else {
		d.share = min(rating.Times(d.share, shareGrowth), mostShare)
	}
}

type drafts []*draft

// add takes in a line, unless its beam found none.
func (all *drafts) add(l line, caution rating.Factor) {
	if l.Score != beam.NoScore {
		*all = append(*all, &draft{line: l, caution: caution, share: leastShare})
	}
}

// promise returns the greatest among the lines that are wanted.
func (all drafts) promise(wanted func(line) bool) int {
	most := beam.NoScore
	for _, d := range all {
		if promise := d.line.promise(); promise > most && wanted(d.line) {
			most = promise
		}
	}
	return most
}

// pick returns the draft to revise next. As scouts grow, earlier work counts for less,
// and a good line is taken up again with wider beams.
func (all drafts) pick(penalty rating.Rating, scout beam.Work) *draft {
	claim := func(d *draft) int64 {
		return int64(d.line.promise())*rating.Point - fatigue*int64(penalty)*int64(d.work)/int64(scout)
	}
	return slices.MaxFunc(all, func(a, b *draft) int { return cmp.Compare(claim(a), claim(b)) })
}
