package fair

import (
	"math/bits"

	"xparlor/game/card"
)

// Feature is a fact about a position, and the number of its vector in a [Network].
// None names a suit or a pile, so what is learned of one holds for all.
type Feature uint16

// Each kind of feature is a table, whose sides are in the comment beside it. A
// ladder is runs that descend without a break, in any suits. Its depth is the
// number of ladders on it. The stage is the number of deals left.
const (
	// Of each run.
	runSize   = 0               // cards, ranks of its suit not in sight
	runPlace  = runSize + 13*3  // footing, depth
	runBuries = runPlace + 4*4  // footing, whether it buries its own next card or only that rank
	runRanks  = runBuries + 4*2 // for the guide only: highest rank, lowest rank

	// Of each ladder.
	ladderEnd  = runRanks + 13*13   // lowest rank's group, depth
	ladderHead = ladderEnd + 6*3    // highest rank's group, depth, footing
	ladderSize = ladderHead + 6*3*3 // length, runs, whether it is covered
	ladderGap  = ladderSize + 5*4*2 // how far its highest rank is from the card under it
	ladderHope = ladderGap + 9      // supply of places for it, whether it is on the table

	// Of each pile.
	pileShape = ladderHope + 5*5*2 // face-down cards, ladders
	pileMess  = pileShape + 6*7    // face-down cards, changes of suit, whether it has a king
	pileStage = pileMess + 3*5*2   // face-down cards in twos, ladders, stage
	pileEnd   = pileStage + 3*4*6  // supply of cards to go on it

	// Of how the piles fit together.
	tableRoom  = pileEnd + 5*5      // empty piles, piles that one move would empty, cards that one would turn
	tableMoves = tableRoom + 5*3*4  // breaks that one move would mend, mixed ladders with a place, empty piles
	tableLuck  = tableMoves + 4*4*3 // the chances that an unseen card has a place, and that it is one
	tableJoins = tableLuck + 9*9    // runs that could join in suit, empty piles, stage
	tableSuit  = tableJoins + 3*4*6 // most ranks of one suit in the last ladders, empty piles
	tableLong  = tableSuit + 14*3   // for each suit: its ranks in long runs near the ends, its ranks not in sight
	tableDig   = tableLong + 14*3   // for each pile: ladders with no place, empty piles, face-down cards, ladders, changes of suit

	// Of the prospect. All but those of suits also say whether the exit is a deal.
	hopePile  = tableDig + 2*3*4*3*3   // for each pile: ladders with no place, joints with none, ladders, face-down cards, empty piles
	hopeRank  = hopePile + 3*3*4*4*3*2 // for each rank: how open it is, how much needed, its unseen cards, those of the rank below
	hopeLinks = hopeRank + 4*4*9*2     // for each suit: its ranks that lie on their next card, its ranks not in sight, stage
	hopeSuit  = hopeLinks + 13*3*3     // for each suit in sight: its ranks not in the last two ladders, not in the last, on their next card; empty piles
	hopeRoom  = hopeSuit + 3*5*4*3     // empty piles after and before, cards turned
	hopeMends = hopeRoom + 5*3*4*2     // breaks mended, empty piles, stage
	hopeLuck  = hopeMends + 5*3*6*2    // the chances that an unseen card has a place, and that it clears a pile; empty piles

	// More of each pile, and for the rater of each run.
	pileKing = hopeLuck + 9*5*3*2 // face-down cards, ladders under the last king, ladders on it, stage
	runRank  = pileKing + 3*3*3*3 // highest rank, footing, whether it is covered
	runDepth = runRank + 13*4*2   // runs on it, cards, footing

	// Of the whole search.
	gameStage  = runDepth + 6*3*4  // stage, suits
	gameDecks  = gameStage + 6*3   // whether there is only one
	gameLeft   = gameDecks + 2     // suits to remove, whether the pack is used up
	gameHidden = gameLeft + 9*2    // face-down cards in threes, whether the pack is used up
	gameUnseen = gameHidden + 16*2 // for each rank: the rank, its unseen cards
	gameSuit   = gameUnseen + 13*9 // for each suit: its ranks not in sight, stage
	gameAsks   = gameSuit + 5*6    // question, stage

	// The outputs.
	outAlways = gameAsks + 4*6
	outAsks   = outAlways + 1  // question
	outStage  = outAsks + 4    // question, stage
	outSuits  = outStage + 4*6 // suits
)

// Landmarks among the features.
const (
	FirstOfGame = gameStage    // from here on, features are the same throughout a search
	FirstOutput = outAlways    // the features before it are inputs
	Features    = outSuits + 3 // how many there are
)

// question is what a network is asked about a layout.
type question uint8

// The questions. The answer to all but the first is the log-odds of a win.
const (
	promise      question = iota // how likely is the best line to pass through it?
	afterTurn                    // a card is about to be turned
	afterDeal                    // any empty piles are about to be filled, and the pack dealt
	afterRemoval                 // a suit has just been removed
	questions
)

func (q question) role() Role {
	return [questions]Role{promise: Guide, afterTurn: Rater, afterDeal: Dealer, afterRemoval: Rater}[q]
}

// setting is what stays the same along a line: which cards are in sight.
type setting struct {
	view     *View
	stage    int // deals left, up to five
	faceDown int
	onTable  int
	inSight  [16]int
	unseen   [16]int
	plenty   [16]int // the unseen of each rank, as none, a few or many
	missing  [4]int  // by suit, the ranks not in sight, up to four
	// odds holds the chance, in 256ths, that an unseen card is of a set of ranks:
	// one table for the ace to the seven, and one for the rest.
	odds [2][128]uint16
}

func (s *setting) set(v *View) {
	*s = setting{view: v, stage: min(v.deals, 5)}
	var cards cardSet
	for i, faceUp := range v.faceUp[:v.piles] {
		s.faceDown += int(v.faceDown[i])
		s.onTable += int(v.faceDown[i]) + len(faceUp)
		for _, c := range []byte(faceUp) {
			cards |= 1 << c
			s.inSight[card.Card(c).Rank()]++
		}
	}
	for suit := range s.missing {
		s.missing[suit] = min(bits.OnesCount64(uint64(clubs<<suit&^cards)), 4)
	}
	for r := card.Ace; r <= card.King; r++ {
		s.unseen[r] = 4*v.decks - v.removed - s.inSight[r]
		s.plenty[r] = min((s.unseen[r]+2)/3, 2)
	}
	allUnseen := max(s.faceDown+v.deals*v.piles, 1)
	for half := range s.odds {
		for bit := range 7 {
			chance := uint16(256 * s.unseen[1+7*half+bit] / allUnseen)
			for rest := range 1 << bit {
				s.odds[half][1<<bit+rest] = s.odds[half][rest] + chance
			}
		}
	}
}

// supply returns one of 5*5 numbers: how many of the wanted rank are unseen, and how
// many more are in sight than of the rank that wants them.
func (s *setting) supply(wanted, by card.Rank) int {
	return min((s.unseen[wanted]+1)/2, 4)*5 + min(max(s.inSight[wanted]-s.inSight[by], -2), 2) + 2
}

// chance returns, in tenths up to eight, how likely an unseen card is to be of some ranks.
func (s *setting) chance(ranks rankSet) int {
	return min(int(s.odds[0][ranks>>1&127]+s.odds[1][ranks>>8&127])*10/256, 8)
}

func (s *setting) gameFeatures(f []Feature) []Feature {
	v, last := s.view, count(s.stage == 0)
	f = append(f,
		Feature(gameStage+s.stage*3+v.suits/2),
		Feature(gameDecks+count(v.decks == 1)),
		Feature(gameLeft+min(4*v.decks-v.removed, 8)*2+last),
		Feature(gameHidden+min((s.faceDown+2)/3, 15)*2+last))
	for r := range suitSize {
		f = append(f, Feature(gameUnseen+r*9+min(s.unseen[r+1], 8)))
	}
	for _, missing := range s.missing {
		f = append(f, Feature(gameSuit+missing*6+s.stage))
	}
	return f
}

func (s *setting) askFeature(q question) Feature { return Feature(gameAsks + int(q)*6 + s.stage) }

func (s *setting) outputs(q question) [4]Feature {
	return [...]Feature{outAlways, outAsks + Feature(q), Feature(outStage + int(q)*6 + s.stage), Feature(outSuits + s.view.suits/2)}
}

// Ranks and lengths that play alike share their features. With one each, the luck
// of the games that they were fitted on would drown what is true of them.
var (
	rankGroup   = [16]int{1: 0, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 5}
	lengthGroup = [16]int{1: 0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4}
)

func (s *setting) pileFeatures(f []Feature, p *pile, role Role) []Feature {
	depth, runs, changes, kings, above, onKing := 0, 0, 0, 0, 0, 0
	var end card.Rank // of the ladder
	for r := p; !r.isBase(); r = r.below {
		high, low, under, foot := r.high.Rank(), r.low.Rank(), r.below.low.Rank(), int(r.footing)
		f = append(f,
			Feature(runSize+int(high-low)*3+min(s.missing[r.low.Suit()], 2)),
			Feature(runPlace+foot*4+min(depth, 3)))
		if role == Guide {
			f = append(f, runRanks+Feature(high-1)*13+Feature(low-1))
		} else {
			f = append(f,
				Feature(runRank+(int(high-1)*4+foot)*2+min(depth, 1)),
				Feature(runDepth+(min(above, 5)*3+min(int(high-low), 2))*4+foot))
			above++
		}
		if r.below.cards>>(r.high+rankStep)&1 != 0 {
			f = append(f, Feature(runBuries+foot*2))
		} else if r.footing == onBreak && r.below.cards>>((high+1)*rankStep)&0b1111 != 0 {
			f = append(f, Feature(runBuries+foot*2+1))
		}
		runs++
		if runs == 1 {
			end = low
		}
		if r.footing == offSuit {
			changes++
			continue
		}
		f = append(f,
			Feature(ladderEnd+rankGroup[end]*3+min(depth, 2)),
			Feature(ladderHead+(rankGroup[high]*3+min(depth, 2))*3+foot),
			Feature(ladderSize+(lengthGroup[high-end+1]*4+min(runs, 4)-1)*2+min(depth, 1)))
		if r.footing == onBreak {
			f = append(f, Feature(ladderGap+4+min(max(int(under)-int(high), -4), 4)))
		}
		if high == card.King {
			if kings == 0 {
				kings, onKing = 1, depth
			}
		} else {
			f = append(f, Feature(ladderHope+s.supply(high+1, high)*2+count(r.footing == onTable)))
		}
		depth, runs = depth+1, 0
	}
	if last := p.low.Rank(); last > card.Ace {
		f = append(f, Feature(pileEnd+s.supply(last-1, last)))
	}
	faceDown := int(p.faceDown)
	if kings > 0 {
		f = append(f, Feature(pileKing+((min((faceDown+1)/2, 2)*3+min(depth-onKing-1, 2))*3+min(onKing, 2))*3+s.stage/2))
	}
	return append(f,
		Feature(pileShape+min(faceDown, 5)*7+min(depth, 6)),
		Feature(pileMess+(min(faceDown, 2)*5+min(changes, 4))*2+kings),
		Feature(pileStage+(min((faceDown+1)/2, 2)*4+min(depth, 3))*6+s.stage))
}
