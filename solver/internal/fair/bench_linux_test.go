package fair

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
)

var (
	firstDeal = flag.Int("first", 1, "the first deal that BenchmarkFair plays")
	deals     = flag.Int("deals", 1000, "how many deals BenchmarkFair plays")
)

// cpuTime returns that of the process or of the thread.
func cpuTime(who int) time.Duration {
	var u syscall.Rusage
	if err := syscall.Getrusage(who, &u); err != nil {
		panic(err)
	}
	return time.Duration(u.Utime.Nano() + u.Stime.Nano())
}

// timed is a search and its CPU time.
type timed struct {
	from spider.Position
	took time.Duration
}

func byTime(a, b timed) int { return cmp.Compare(a.took, b.took) }

// playTimed returns whether a game was won, and its slowest search.
func playTimed(p *Player, at spider.Position, e Effort) (won bool, slowest timed) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	last := cpuTime(syscall.RUSAGE_THREAD)
	lap := func(next spider.Position, _ []card.Move) {
		now := cpuTime(syscall.RUSAGE_THREAD)
		slowest, at, last = slices.MaxFunc([]timed{slowest, {at, now - last}}, byTime), next, now
	}
	end, _ := p.Play(context.Background(), at, e, lap)
	lap(end, nil) // the search that resigns
	return end.Won(), slowest
}

// longestWait repeats the ten slowest searches as hints, by a new player on all cores.
func longestWait(searches []timed, e Effort) (wait time.Duration) {
	slices.SortFunc(searches, byTime)
	for _, s := range searches[max(len(searches)-10, 0):] {
		v, start := See(s.from), time.Now()
		NewPlayer(Fitted(&v), runtime.GOMAXPROCS(0)).Line(context.Background(), &v, e)
		wait = max(wait, time.Since(start))
	}
	return wait
}

// BenchmarkFair plays the games of spider -survey 1-1000 -fair, and times each search.
func BenchmarkFair(b *testing.B) {
	for _, c := range []struct{ effort, suits int }{{5, 4}, {5, 2}, {5, 1}, {1, 4}, {2, 4}, {3, 4}, {4, 4}} {
		b.Run(fmt.Sprintf("effort=%d/suits=%d", c.effort, c.suits), func(b *testing.B) {
			for b.Loop() {
				var taken, wins atomic.Int32
				var busy sync.WaitGroup
				start, slowest := cpuTime(syscall.RUSAGE_SELF), make([]timed, *deals)
				for range runtime.GOMAXPROCS(0) {
					busy.Go(func() {
						p := NewPlayer(fittedFor(c.suits), 1)
						for n := int(taken.Add(1)) - 1; n < *deals; n = int(taken.Add(1)) - 1 {
							var won bool
							won, slowest[n] = playTimed(p, normalWith(c.suits).Deal(game.Deal(*firstDeal+n)), Efforts[c.effort-1])
							wins.Add(int32(count(won)))
						}
					})
				}
				busy.Wait()
				b.ReportMetric(float64(wins.Load()), "won")
				b.ReportMetric((cpuTime(syscall.RUSAGE_SELF)-start).Seconds()/float64(*deals), "cpu-s/game")
				b.ReportMetric(slices.MaxFunc(slowest, byTime).took.Seconds(), "cpu-s/slowest-line")
				b.ReportMetric(longestWait(slowest, Efforts[c.effort-1]).Seconds(), "s/slowest-hint")
			}
		})
	}
}
