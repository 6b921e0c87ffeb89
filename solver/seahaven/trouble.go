package seahaven

// symptom is a kind of card that makes a position harder to win.
type symptom int

const (
	cellCard     symptom = iota // fills a work stack
	onBlocker                   // is loose, in a run on a card that covers a lower one of its suit
	inRun                       // is loose, in a run on a pile
	fixedCard                   // has not been lifted yet
	fixedKing                   // and is a king above the base of its pile
	fixedBlocker                // and covers a lower card of its suit
	liftedCard                  // is lifted by the dig itself, and does not go home
	symptoms
)

// weights gives the trouble of one card with each symptom.
type weights [symptoms]int

// trouble guesses how hard a position is to win. It only orders the search.
func (l *layout) trouble(s stage, k seating) int {
	loose := s.loose()
	cells := loose &^ loose.runsOn(s.heads|k.seats())
	return fitted[cellCard]*cells.len() +
		fitted[onBlocker]*loose.runsOn(s.heads&l.blockers).len() +
		fitted[inRun]*loose.runsOn(s.heads).len() +
		fitted[fixedCard]*s.fixed.len() +
		fitted[fixedKing]*(s.fixed&kings&^l.baseKings).len() +
		fitted[fixedBlocker]*(s.fixed&l.blockers).len()
}
