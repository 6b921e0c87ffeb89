package spider

// feature is something that the search counts, for or against a position.
type feature int

// Each comment says what is counted once.
const (
	anyRun        feature = iota // a run
	runPairs                     // each 32 pairs of cards that share a run
	offSuit                      // a run on the next higher rank in another suit
	breakGap                     // each 8 ranks between the two cards of a break
	breakScarcity                // each 4 more cards of a break's upper rank than places for them
	breakWaste                   // each 4 more cards that want a break's lower rank than it has
	overOwnRank                  // a break above a card that it could go on
	overOwnSuit                  // a run above the card that it must join
	onFloor                      // a pile whose base is not a king
	kingOnFloor                  // a pile whose base is a king
	removedSuit                  // a suit taken off the table
	emptyPile                    // an empty pile
	openRank                     // a rank, other than ace, that ends some pile
	openAce                      // a pile that ends in an ace
	dealtInSuit                  // a pile's end that the next deal continues in suit
	dealtInRank                  // a pile's end that the next deal continues in any suit
	dealtPlace                   // a pile's end that the next deal needs, and can uncover
	exitInRank                   // dealtInRank again, when choosing where to deal
	exitMobile                   // then too: a run that the deal can uncover and has a place for
	exitEmpty                    // then too: an empty pile, which must be filled first
	anyMove                      // a move made
	crowding                     // the square root of the visits to a family
	exitCrowding                 // the same, when choosing where to deal
	features
)

// phases is how many sets of weights there are: for no deals left, for one or
// two, and for more.
const phases = 3

// weights gives the cost of each feature in each phase. A move always costs
// something, or lines would wander.
type weights [features][phases]cost

// brisk wins ordinary deals soonest. An evolution strategy found it on four-suit
// Normal and Mini deals from 10000 up, rewarding wins and short lines.
var brisk = weights{
	anyRun:        {107, 104, 104},
	runPairs:      {-51, -63, -86},
	offSuit:       {31, 22, 9},
	breakGap:      {-35, -5, -27},
	breakScarcity: {-18, -23, -23},
	breakWaste:    {-5, 68, 32},
	overOwnRank:   {-7, -19, -10},
	overOwnSuit:   {14, 46, 21},
	onFloor:       {19, 18, 28},
	kingOnFloor:   {-9, 13, 4},
	removedSuit:   {-38, -6, -25},
	emptyPile:     {-36, -38, -22},
	openRank:      {-28, -30, -47},
	openAce:       {24, 46, 30},
	dealtInSuit:   {0, -25, -14},
	dealtInRank:   {0, -15, -4},
	dealtPlace:    {0, -29, -26},
	exitInRank:    {0, -27, -8},
	exitMobile:    {0, -40, -58},
	exitEmpty:     {0, 76, 2},
	anyMove:       {10, 12, 10},
	crowding:      {89, 62, 66},
	exitCrowding:  {0, 77, 92},
}

// dogged minds long lines less. It was found likewise, on those Mini deals from
// 1001 to 4000 that only a large budget wins.
var dogged = weights{
	anyRun:        {107, 104, 104},
	runPairs:      {-78, -58, -69},
	offSuit:       {-6, -30, 25},
	breakGap:      {-26, -25, -9},
	breakScarcity: {-28, 18, -46},
	breakWaste:    {-11, 31, 27},
	overOwnRank:   {-2, -6, -12},
	overOwnSuit:   {4, 33, 37},
	onFloor:       {-16, 23, 18},
	kingOnFloor:   {7, 33, 10},
	removedSuit:   {-72, -1, -68},
	emptyPile:     {-16, -6, -24},
	openRank:      {-47, -34, -38},
	openAce:       {24, 50, 19},
	dealtInSuit:   {0, -12, -28},
	dealtInRank:   {0, -19, 2},
	dealtPlace:    {0, -3, -13},
	exitInRank:    {0, -6, -13},
	exitMobile:    {0, -19, -63},
	exitEmpty:     {0, 55, -5},
	anyMove:       {1, 1, 3},
	crowding:      {103, 66, 79},
	exitCrowding:  {0, 116, 120},
}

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
