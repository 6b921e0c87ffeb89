package fair

import (
	"math/bits"

	"xparlor/game/card"
	"xparlor/game/spider"
)

// Feature is a fact about a position, and the number of its vector in a [Network].
// None names a suit or a pile, so what is learned of one holds for all.
type Feature uint16

// Each kind of feature is a table, whose sides are in the comment. A ladder is
// runs that descend without a break, in any suits. Its depth is the number of
// ladders on it.
const (
	// Of each run.
	runRanks    = 0                    // highest rank, lowest rank
	runSupport  = runRanks + 13*13     // what is under it, highest rank
	runSuit     = runSupport + 15*13   // size, ranks of its suit not in sight, depth
	runOffSuit  = runSuit + 13*5*3     // highest rank, depth
	runBuries   = runOffSuit + 13*3    // footing, whether it buries its own next card or only that rank
	ladderEnd   = runBuries + 4*2      // Of each ladder: lowest rank, depth
	ladderHead  = ladderEnd + 13*5     // highest rank, depth, footing, runs
	ladderHope  = ladderHead + 13*4*9  // places for it unseen, spare places in sight, footing
	pileShape   = ladderHope + 9*7*3   // Of each pile: face-down cards, ladders, changes of suit, whether a king blocks it
	pileStage   = pileShape + 6*7*5*2  // face-down cards, ladders, deals left
	tableRoom   = pileStage + 6*5*6    // Of the table: empty piles, piles and cards that one move would free and turn
	tableMoves  = tableRoom + 5*3*4    // breaks that one move would mend, tangled ladders with a place, empty piles
	tableLuck   = tableMoves + 4*4*3   // the chances that an unseen card has a place, and is one
	tableJoins  = tableLuck + 9*9      // runs that could join in suit, empty piles, deals left
	tableSuit   = tableJoins + 3*4*6   // most ranks of one suit in the last ladders, empty piles
	tableDig    = tableSuit + 14*3     // for each pile: ladders with no place, empty piles, face-down cards, ladders, changes of suit
	gameStage   = tableDig + 2*3*4*3*3 // Of the whole search: deals left, suits
	gamePiles   = gameStage + 6*3      // piles
	gameDecks   = gamePiles + 20       // decks
	gameLeft    = gameDecks + 4        // suits to remove, whether the pack is used up
	gameHidden  = gameLeft + 9*2       // face-down cards, whether the pack is used up
	gameUnseen  = gameHidden + 16*2    // rank, its unseen cards
	gameSuit    = gameUnseen + 13*9    // for each suit: its ranks not in sight, deals left
	gameAsks    = gameSuit + 5*6       // question, deals left
	outShared   = gameAsks + 4*6       // Outputs: always
	outAsks     = outShared + 1        // question
	outStage    = outAsks + 4          // question, deals left
	outSuits    = outStage + 4*6       // suits
	Features    = outSuits + 3         // how many there are
	FirstOutput = outShared            // the features before it are inputs
)

// Question is what the network is asked about a layout.
type Question uint8

// The questions. The answer to all but the first is the log-odds of a win.
const (
	Promise      Question = iota // how likely is the best line to pass through it?
	AfterTurn                    // a card is about to be turned
	AfterDeal                    // any empty piles are about to be filled, and the pack dealt
	AfterRemoval                 // a suit has just been removed
	questions
)

func (q Question) role() Role {
	if q == Promise {
		return Guide
	}
	return Rater
}

// setting is what stays the same along a line: which cards are in sight.
type setting struct {
	view     *View
	stage    int // deals left, up to five
	faceDown int
	onTable  int
	inSight  [16]int
	unseen   [16]int
	missing  [4]int // by suit, the ranks not in sight, up to four
	hope     [16]int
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
	for r := card.King; r >= card.Ace; r-- {
		s.unseen[r] = 4*v.decks - v.removed - s.inSight[r]
		s.hope[r] = min(s.unseen[r+1], 8)*7 + min(max(s.inSight[r+1]-s.inSight[r], -3), 3) + 3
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

// chance returns, in tenths up to eight, how likely an unseen card is to be of some ranks.
func (s *setting) chance(ranks rankSet) int {
	return min(int(s.odds[0][ranks>>1&127]+s.odds[1][ranks>>8&127])*10/256, 8)
}

func (s *setting) gameFeatures(f []Feature) []Feature {
	v, last := s.view, count(s.stage == 0)
	f = append(f,
		Feature(gameStage+s.stage*3+v.suits/2),
		Feature(gamePiles+min(max(v.piles, 1), spider.MaxPiles)-1),
		Feature(gameDecks+max(v.decks, 1)-1),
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

func (s *setting) askFeature(q Question) Feature { return Feature(gameAsks + int(q)*6 + s.stage) }

func (s *setting) outputs(q Question) [4]Feature {
	return [...]Feature{outShared, outAsks + Feature(q), Feature(outStage + int(q)*6 + s.stage), Feature(outSuits + s.view.suits/2)}
}

func (s *setting) pileFeatures(f []Feature, p *pile) []Feature {
	depth, runs, changes, blocked := 0, 0, 0, 0
	for r := p; !r.isBase(); r = r.below {
		high, low, foot := int(r.high.Rank())-1, int(r.low.Rank())-1, int(r.footing)
		support := int(r.below.low.Rank()) + 1 - count(r.footing == onTable)
		f = append(f,
			Feature(runRanks+high*13+low),
			Feature(runSupport+support*13+high),
			Feature(runSuit+((high-low)*5+s.missing[r.low.Suit()])*3+min(depth, 2)))
		if r.below.cards>>(r.high+rankStep)&1 != 0 {
			f = append(f, Feature(runBuries+foot*2))
		} else if r.footing == onBreak && r.below.cards>>((high+2)*rankStep)&0b1111 != 0 {
			f = append(f, Feature(runBuries+foot*2+1))
		}
		if runs++; runs == 1 {
			f = append(f, Feature(ladderEnd+low*5+min(depth, 4)))
		}
		if r.footing == offSuit {
			f = append(f, Feature(runOffSuit+high*3+min(depth, 2)))
			changes++
			continue
		}
		f = append(f, Feature(ladderHead+((high*4+min(depth, 3))*3+foot)*3+min(runs, 3)-1))
		if r.high.Rank() == card.King {
			blocked = 1
		} else {
			f = append(f, Feature(ladderHope+s.hope[high+1]*3+foot))
		}
		depth, runs = depth+1, 0
	}
	faceDown := min(int(p.faceDown), 5)
	return append(f,
		Feature(pileShape+((faceDown*7+min(depth, 6))*5+min(changes, 4))*2+blocked),
		Feature(pileStage+(faceDown*5+min(depth, 4))*6+s.stage))
}
