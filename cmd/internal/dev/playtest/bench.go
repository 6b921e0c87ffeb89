package playtest

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/view"
	"xparlor/game"
	"xparlor/solver"
	"xparlor/x11"
	"xparlor/x11/scene"
)

const starts = 15

// Report gives a benchmark's figures, in place of the time of a run.
func Report(b *testing.B, figures map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for unit, value := range figures {
		b.ReportMetric(value, unit)
	}
}

// Percentile returns the time in milliseconds within which a share of times lie.
func Percentile(times []time.Duration, share float64) float64 {
	return slices.Sorted(slices.Values(times))[int(share*float64(len(times)-1))].Seconds() * 1000
}

// BenchmarkStart measures any X program from its start to the end of its first
// frame, which is its last request before it falls silent.
func BenchmarkStart(b *testing.B, delay time.Duration, command func() *exec.Cmd) {
	benchmarkStartOn(b, xtest.Start(b, Screen), delay, command)
}

func benchmarkStartOn(b *testing.B, x *xtest.Server, delay time.Duration, command func() *exec.Cmd) {
	var mapped, drawn []time.Duration
	var seen xtest.Traffic
	var resident int
	for range starts {
		proxy, cmd := x.Proxy(delay, false), command()
		cmd.Env = append(cmd.Env, "DISPLAY="+proxy.Display)
		start := time.Now()
		stop := xtest.Background(b, cmd)
		xtest.Eventually(b, "a window", func() bool { return !proxy.Seen().Mapped.IsZero() })
		seen, resident = proxy.Quiet(250*time.Millisecond+2*delay), xtest.Resident(cmd.Process.Pid)
		mapped, drawn = append(mapped, seen.Mapped.Sub(start)+delay/2), append(drawn, seen.Last.Sub(start)+delay/2)
		stop()
	}
	Report(b, map[string]float64{"ms-to-map": Percentile(mapped, 0.5), "ms-to-frame": Percentile(drawn, 0.5),
		"KB-sent": float64(seen.Bytes) / 1000, "round-trips": float64(seen.RoundTrips), "MB-resident": float64(resident) / (1 << 20)})
}

// Benchmark measures the subject's window.
func Benchmark[P game.Position[P, M], M game.Move](b *testing.B, s Subject[P, M]) {
	const delay = 100 * time.Millisecond
	command := func() *exec.Cmd { return NewPlayer(b).Command() }
	benchmarkBudgets(b, s)
	b.Run("Original", func(b *testing.B) {
		benchmarkBudgets(b, s.InOriginal())
		b.Run("Frames4K", func(b *testing.B) { benchmarkFrames(b, s.InOriginal()) })
	})
	b.Run("Frames4K", func(b *testing.B) { benchmarkFrames(b, s) })
	b.Run("Language", benchmarkLanguages)
	b.Run("GradedDeal", func(b *testing.B) { benchmarkGradedDeals(b, s) })
	b.Run("Review", func(b *testing.B) { benchmarkReview(b, s) })
	b.Run("Record", func(b *testing.B) { benchmarkRecord(b, s) })
	b.Run("SlowStart", func(b *testing.B) { BenchmarkStart(b, delay, command) })
	b.Run("SlowDrag", func(b *testing.B) {
		x := xtest.Start(b, Screen)
		proxy := x.Proxy(delay, false)
		a := NewPlayer(b).Open(x, with(s.Deal, "-display", proxy.Display)...)
		grab(s, a)
		size := a.Size()
		var lags []time.Duration
		for round := range 5 {
			var last time.Time
			for i := range 200 {
				time.Sleep(8 * time.Millisecond)
				a.Move(sweep(size, 200*round+i))
				last = time.Now()
			}
			lags = append(lags, proxy.Quiet(3*delay).Last.Sub(last)+delay/2)
		}
		Report(b, map[string]float64{"ms-behind-at-worst": Percentile(lags, 1)})
	})
	b.Run("LongGame", func(b *testing.B) {
		AtHome(b)
		_, moves := longGame(b, s)
		start := time.Now()
		a := s.Open(b, s.Resume...)
		a.Frame(start)
		opened := time.Now()
		a.Keys("ctrl+z")
		a.Frame(opened)
		Report(b, map[string]float64{"moves": float64(moves), "ms-to-open": opened.Sub(start).Seconds() * 1000, "ms-to-move": time.Since(opened).Seconds() * 1000})
	})
}

// benchmarkRecord times a start and a move, with no results and with a lifetime's.
func benchmarkRecord[P game.Position[P, M], M game.Move](b *testing.B, s Subject[P, M]) {
	for _, results := range []int{0, 100_000} {
		player := AtHome(b)
		writeRecord(b, s, player, results)
		b.Run(fmt.Sprint(results, "/Start"), func(b *testing.B) {
			BenchmarkStart(b, 0, func() *exec.Cmd { return player.Command(s.Resume...) })
		})
		b.Run(fmt.Sprint(results, "/Move"), func(b *testing.B) {
			var opening, moving []time.Duration
			line := s.Winning(b).Moves()
			for range starts {
				began := time.Now()
				a := s.Open(b, with(s.Deal, "-speedup", "1000")...)
				opening = append(opening, time.Since(began))
				a.Do(view.Restart)
				for _, m := range line[:len(line)-1] {
					began = time.Now()
					a.Do(view.Move[M]{Move: m})
					a.Frame(a.now)
					moving = append(moving, time.Since(began))
				}
				a.Close()
			}
			Report(b, map[string]float64{"ms-to-open": Percentile(opening, 0.5), "ms-to-move": Percentile(moving, 0.5)})
		})
	}
}

// writeRecord gives a player a history of examined wins and losses, and lets a window read it once.
func writeRecord[P game.Position[P, M], M game.Move](t testing.TB, s Subject[P, M], player *Player, results int) {
	var journal strings.Builder
	variant := s.variant(t)
	for n := range results {
		fmt.Fprintf(&journal, `{"result":{"id":"%016x","variant":%q,"deal":%d,"outcome":%q,"date":"2026-12-25","moves":40,"seconds":%d,"undos":0}}`+"\n",
			n, variant, 1000+n, []play.Outcome{play.Win, play.Loss}[n%3/2], 60+n%500)
		fmt.Fprintf(&journal, `{"finding":{"id":"%016x","verdict":"solved","grade":"easy"}}`+"\n", n)
	}
	player.Write(".local/state/xparlor/"+s.New().Files(variant)+".record", journal.String())
	a := s.Open(t, s.Resume...)
	a.Close()
	Expect(t, a.Stats().Games() == results, "%d of %d results were read", a.Stats().Games(), results)
}

// BenchmarkLight times the light's answers over recorded games. In each, a
// player follows the solver, but makes one move in four at random.
func BenchmarkLight[P game.Position[P, M], M game.Move](b *testing.B, s Subject[P, M], deal func(game.Deal) P) {
	var times []time.Duration
	random, solve := rand.New(rand.NewPCG(3, 3)), s.New().Solve
	for n := range game.Deal(300) {
		h := game.NewHistory(deal(n + 1))
		for len(h.Position().Moves()) > 0 && h.Cursor() < 80 {
			moves := solve(context.Background(), h.Position(), solver.Options{}).Moves
			if len(moves) == 0 || random.IntN(4) == 0 {
				moves = h.Position().Moves()
				moves = moves[random.IntN(len(moves)):]
			}
			h.Play(moves[0])
		}
		c := coach.New(coach.AnyWin[P, M]{}, time.Minute, 0)
		for i := range h.Cursor() + 1 {
			start := time.Now()
			if i > 0 {
				c.Moved(h.At(i-1), h.At(i))
			}
			if _, question := c.Light(h.At(i)); question != nil {
				c.Learn(question.Put(b.Context(), coach.Solvers[P, M]{Solve: solve}))
			}
			times = append(times, time.Since(start))
		}
	}
	Report(b, map[string]float64{"moves": float64(len(times)), "ms-median": Percentile(times, 0.5), "ms-p99": Percentile(times, 0.99), "ms-worst": Percentile(times, 1)})
}

// CPU runs a command, and returns its output and its user and system time.
func CPU(b *testing.B, cmd *exec.Cmd) (string, time.Duration) {
	out, err := cmd.Output()
	if cmd.ProcessState == nil {
		b.Fatal(err)
	}
	return string(out), cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

// FreecellSolver returns the mean CPU time that fc-solve takes for some Seahaven boards.
func FreecellSolver(b *testing.B, deals int, board func(game.Deal) string) (mean time.Duration) {
	for n := range game.Deal(deals) {
		cmd := exec.Command("fc-solve", "--game", "seahaven", "-m", "-l", "eo")
		cmd.Stdin = strings.NewReader(board(n + 1))
		out, cpu := CPU(b, cmd)
		Expect(b, strings.Contains(out, "solve"), "fc-solve said %q", out)
		mean += cpu
	}
	return mean / time.Duration(deals)
}

// Show opens a window from this process, and returns the function that paints it.
func Show(b *testing.B, x *xtest.Server, size image.Point) func(scene.Scene) {
	display, err := x11.Dial(b.Context(), x.Display)
	Expect(b, err == nil, "%v", err)
	return display.Open(x11.Spec{Size: size}).Show
}
