package seahaven

type bound struct {
	blockers cardSet
}

func newBound(l *layout) *bound {
	b := new(bound)
	for heads := l.start.heads; heads != 0; {
		head := heads.first()
		bed := &l.under[head]
		heads ^= head.set() | bed.head
		if bed.all&head.lower() != 0 {
			b.blockers |= head.set()
		}
	}
	return b
}

func (b *bound) moves(s *stage, cells cardSet) int {
	blockers := b.blockers & s.fixed
	return (blockers | (s.loose() &^ cells).runsOn(blockers)).len()
}
