package spider

// feature is something that the search counts, for or against a position.
type feature int

// Each comment says what is counted once.
const (
	anyRun         feature = iota // a run
	runPairs                      // each 32 pairs of cards that share a run
	offSuit                       // a run on the next higher rank in another suit
	breakGap                      // each 8 ranks between the two cards of a break
	breakScarcity                 // each 4 more cards of a break's upper rank than places for them
	breakWaste                    // each 4 more cards that want a break's lower rank than it has
	breakRank                     // each 8 ranks of a break's upper card
	kingBreak                     // a break whose upper card is a king
	breakOnAce                    // a break whose lower card is an ace
	secondRun                     // a pile of more than one run
	runDepth                      // each 4 pairs of runs that share a pile
	overOwnRank                   // a break above a card that it could go on
	overOwnSuit                   // a run above the card that it must join
	onFloor                       // a pile whose base is not a king
	kingOnFloor                   // a pile whose base is a king
	removedSuit                   // a suit taken off the table
	emptyPile                     // an empty pile
	anyEmptyPile                  // a table with one or more of them
	openRank                      // a rank, other than ace, that ends some pile
	openAce                       // a pile that ends in an ace
	dealtInSuit                   // a pile's end that the next deal continues in suit
	dealtInRank                   // a pile's end that the next deal continues in any suit
	dealtPlace                    // a pile's end that the next deal needs, and can uncover
	dealtSuitPlace                // the same, for a card that it takes in suit
	exitInRank                    // dealtInRank again, when choosing where to deal
	exitMobile                    // then too: a run that the deal can uncover and has a place for
	exitEmpty                     // then too: an empty pile, which must be filled first
	anyMove                       // a move made
	pastMove                      // a move made before the last deal
	crowding                      // the square root of the visits to a family
	exitCrowding                  // the same, when choosing where to deal
	features
)

// phases is how many sets of weights there are: for no deals left, for one or
// two, and for more.
const phases = 3

// runCost is the weight of anyRun, which is the unit of all the others.
const runCost = 100

// weights gives the cost of each feature in each phase. A move always costs
// something, or lines would wander.
type weights [features][phases]cost

// shaken returns the weights, each moved by up to shake as the seed decides, so
// that a new attempt does not share the blind spots of the last.
func (w weights) shaken(seed uint64, shake cost) weights {
	for f := range anyMove {
		for phase := range phases {
			seed = mix(seed + 1)
			w[f][phase] += cost(seed%uint64(2*shake+1)) - shake
		}
	}
	return w
}
