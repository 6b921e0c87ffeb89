package coach

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/play"
	"xparlor/game"
	"xparlor/solver"
)

// Puzzle is a position that can be won, in which the tempting move is wrong.
type Puzzle[P, M any] struct {
	Variant  string
	Position P
	Tempting M
	Level    int // from 1 to [play.Levels]
}

// WantedLevel returns the level that a puzzle's number asks for. Seldom, it has one next to that.
func WantedLevel(n game.Deal) int { return int((n-1)%play.Levels) + 1 }

// PuzzleOfLevel returns the number of any puzzle that asks for a level.
func PuzzleOfLevel(level int, chance *rand.Rand) game.Deal {
	const short = 100_000 // a number that can be passed on by word of mouth
	return game.Deal(chance.IntN(short/play.Levels)*play.Levels + level)
}

// Setter makes puzzles for a game whose solver can prove a loss. All its work is seeded and counted, so a number gives the same one everywhere.
type Setter[P game.Position[P, M], M game.Move] struct {
	Variant string
	Deal    func(game.Deal) P
	Solve   solver.Func[P, M]
	Person  grade.Planner[P, M]
	// Ripe, if set, tells the positions that are small enough for proofs.
	Ripe func(P) bool
	// Dull, if set, tells a choice that teaches nothing.
	Dull func(p P, tempting M, right []M) bool
}

// Puzzle returns the puzzle with a number. It means nothing if ctx has ended.
func (s Setter[P, M]) Puzzle(ctx context.Context, n game.Deal) (best Puzzle[P, M]) {
	patience, chance := 40, rand.New(rand.NewPCG(uint64(n), 1)) // after so many, the nearest level will do
	off := func(p Puzzle[P, M]) int { return max(p.Level-WantedLevel(n), WantedLevel(n)-p.Level) }
	consider := func(p Puzzle[P, M]) (more bool) {
		if best.Level == 0 || off(p) < off(best) {
			best = p
		}
		patience--
		return off(best) > 0 && patience > 0
	}
	for ctx.Err() == nil && s.walk(ctx, s.Deal(1+game.Deal(chance.Uint32N(uint32(game.MaxDeal)))), chance, consider) {
	}
	return best
}

func (s Setter[P, M]) verdict(ctx context.Context, p P) solver.Verdict {
	return s.Solve(ctx, p, solver.Options{Goal: solver.VerdictOnly, Effort: solver.MinEffort + 1, Jobs: 1}).Verdict
}

// walk plays a deal as a person might, but for the moves that would lose it, and yields the puzzles on the way.
func (s Setter[P, M]) walk(ctx context.Context, p P, chance *rand.Rand, yield func(Puzzle[P, M]) bool) bool {
	const opening, longest = 3, 60
	for s.Ripe != nil && !s.Ripe(p) && len(p.Moves()) > 0 {
		p, _ = p.Apply(s.glance(p, 1, chance)[0])
	}
	if s.verdict(ctx, p) != solver.Solved {
		return true
	}
	seen := map[string]bool{}
	for made := 0; made < longest && !p.Won(); made++ {
		seen[p.String()] = true
		moves, after, looks := p.Moves(), map[M]P{}, map[M]int{}
		for _, m := range moves {
			after[m], _ = p.Apply(m)
			looks[m], _ = s.Person.Rate(after[m])
		}
		slices.SortStableFunc(moves, func(a, b M) int { return looks[b] - looks[a] })
		verdicts := map[M]solver.Verdict{}
		wins := func(m M) bool {
			if _, known := verdicts[m]; !known {
				verdicts[m] = s.verdict(ctx, after[m])
			}
			return verdicts[m] == solver.Solved
		}
		if made >= opening && len(moves) > 2 && !wins(moves[0]) {
			right := slices.DeleteFunc(slices.Clone(moves), func(m M) bool { return !wins(m) })
			proved := !slices.Contains(slices.Collect(maps.Values(verdicts)), solver.Undecided)
			fit := proved && len(right) > 0 && 2*len(right) <= len(moves) && (s.Dull == nil || !s.Dull(p, moves[0], right))
			if fit && !yield(Puzzle[P, M]{s.Variant, p, moves[0], s.level(p, right, chance)}) {
				return false
			}
		}
		i := slices.IndexFunc(moves, func(m M) bool { return !seen[after[m].String()] && wins(m) })
		if i < 0 {
			break
		}
		p = after[moves[i]]
	}
	return true
}

// level grades a puzzle by how many of some fallible players, from hasty to thorough, choose a right move.
func (s Setter[P, M]) level(p P, right []M, chance *rand.Rand) int {
	const players = 20
	wrong := 0
	for i := range players {
		if line := s.glance(p, 2<<(i%5), chance); len(line) == 0 || !slices.Contains(right, line[0]) {
			wrong++
		}
	}
	level, _ := slices.BinarySearch([]int{6, 10, 14, 18}, wrong)
	return level + 1
}

// glance returns the line of a person who follows up so many positions.
func (s Setter[P, M]) glance(p P, looks int, chance *rand.Rand) []M {
	s.Person.Looks = looks
	return s.Person.Line(p, chance)
}
