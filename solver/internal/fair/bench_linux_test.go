package fair

import (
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

// playTimed returns whether a game was won, and the CPU time of its slowest search.
func playTimed(p *Player, start spider.Position, e Effort) (won bool, slowest time.Duration) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	last := cpuTime(syscall.RUSAGE_THREAD)
	lap := func(spider.Position, []card.Move) {
		now := cpuTime(syscall.RUSAGE_THREAD)
		slowest, last = max(slowest, now-last), now
	}
	end, _ := p.Play(context.Background(), start, e, lap)
	lap(end, nil) // the search that resigns
	return end.Won(), slowest
}

// BenchmarkFair plays the games of spider -survey 1-1000 -fair, and times each search.
func BenchmarkFair(b *testing.B) {
	for _, c := range []struct{ effort, suits int }{{5, 4}, {5, 2}, {5, 1}, {1, 4}, {2, 4}, {3, 4}, {4, 4}} {
		b.Run(fmt.Sprintf("effort=%d/suits=%d", c.effort, c.suits), func(b *testing.B) {
			for b.Loop() {
				var taken, wins atomic.Int32
				var busy sync.WaitGroup
				start, slowest := cpuTime(syscall.RUSAGE_SELF), make([]time.Duration, *deals)
				for range runtime.GOMAXPROCS(0) {
					busy.Go(func() {
						p := NewPlayer(fittedFor(c.suits))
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
				b.ReportMetric(slices.Max(slowest).Seconds(), "cpu-s/slowest-line")
			}
		})
	}
}
