package tiles

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"reflect"
	"runtime"
	"sync"
	"testing"

	"golang.org/x/sys/cpu"

	"xparlor/game"
	"xparlor/game/tiles"
	"xparlor/solver"
	"xparlor/solver/tiles/internal/beam"
)

// A question is a position, and how hard to search it.
type question struct {
	p      tiles.Position
	effort solver.Effort
}

// questions reach every network, tall and wide boards, revisions, and the retrying of ends.
func questions() []question {
	return []question{
		{deal(4, 10, 10, 1), 3}, {deal(5, 15, 15, 2), 3}, {deal(3, 20, 12, 3), 2}, {deal(9, 8, 8, 4), 2},
		{deal(6, 9, 36, 5), 3}, {deal(2, 40, 40, 6), 1}, {middleGame(deal(4, 10, 10, 7))[12], 3},
	}
}

// pinnedDigest changes with any change to the search or the weights, and then so do players' pars.
// If it differs on one machine only, some arithmetic there is not exact.
const pinnedDigest = "12bf3f86d15b12bb"

func TestCountedLinesArePinned(t *testing.T) {
	t.Log("AVX2:", cpu.X86.HasAVX2)
	digest := sha256.New()
	for _, q := range questions() {
		for _, goal := range []solver.Goal{solver.BestLine, solver.AnyWin} {
			// The work done shows a difference in any beam, and not only in the best.
			s := search(t.Context(), q.p, goal, limitsOf(solver.Options{Effort: q.effort}))
			replay(t, q.p, s.result().Moves)
			fmt.Fprintln(digest, s.result(), s.done)
		}
	}
	if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != pinnedDigest {
		t.Errorf("the digest is %s, want %s", got, pinnedDigest)
	}
}

func TestCountedLinesAreTheSameWithoutTheAssembly(t *testing.T) {
	if !cpu.X86.HasAVX2 {
		t.Skip("the assembly code does not run here")
	}
	again := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^TestCountedLinesArePinned$")
	again.Env = append(os.Environ(), "GODEBUG=cpu.avx2=off")
	if out, err := again.CombinedOutput(); err != nil || !bytes.Contains(out, []byte("AVX2: false")) {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestCountedLinesAreTheSameOnAnyCoresAndMemory(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	for _, q := range questions() {
		for _, goal := range []solver.Goal{solver.BestLine, solver.AnyWin} {
			want := Solve(t.Context(), q.p, solver.Options{Goal: goal, Effort: q.effort, Jobs: 1})
			var calls sync.WaitGroup
			for _, o := range []solver.Options{{Jobs: 2}, {Jobs: 3, Share: 1000}, {Jobs: 8, Share: 2}} {
				o.Goal, o.Effort = goal, q.effort
				calls.Go(func() {
					if got := Solve(t.Context(), q.p, o); !reflect.DeepEqual(got, want) {
						t.Errorf("%+v gives %v, but one core %v\n%v", o, got, want, q.p)
					}
				})
			}
			calls.Wait()
		}
	}
}

func TestEachEffortDoesMoreWorkAndScoresNoLess(t *testing.T) {
	var first, last int
	for seed := range game.Deal(4) {
		p, before := deal(4, 10, 10, seed), beam.NoScore
		for effort := solver.MinEffort; effort <= 3; effort++ {
			l := limitsOf(solver.Options{Effort: effort})
			s := search(t.Context(), p, solver.BestLine, l)
			if s.done < l.work*2/3 || s.done > l.work*4/3 {
				t.Errorf("seed %d, effort %d: work of %d, want about %d", seed, effort, s.done, l.work)
			}
			if s.best.Score < before {
				t.Errorf("seed %d, effort %d: the score falls from %d to %d", seed, effort, before, s.best.Score)
			}
			if effort == solver.MinEffort {
				first += s.best.Score
			}
			before = s.best.Score
		}
		last += before
	}
	if last <= first {
		t.Errorf("a total of %d at effort 1, and %d at effort 3", first, last)
	}
}
