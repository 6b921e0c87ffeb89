package main

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/xtiles/internal/scenery"
	"xparlor/game"
	"xparlor/game/tiles"
	"xparlor/x11/scene"
)

var subject = playtest.Subject[position, tiles.Cell]{
	New: newGame, Start: tiles.Variant{Colors: 4, Columns: 10, Rows: 5}.Deal(1),
	Deal: []string{"4", "10", "5", "1"}, Resume: []string{"-resume", "-columns", "10"}, // any size keeps the tiles small
	Mouse: playtest.Mouse[position, tiles.Cell]{Aim: func(p position, c tiles.Cell, size image.Point, zoom float64) (from, to image.Point) {
		columns, rows := p.Size()
		r := newLayout(tiles.Variant{Columns: columns, Rows: rows}, view.Surroundings{Size: size, Zoom: zoom}).bounds(c)
		middle := r.Min.Add(r.Size().Div(2))
		return middle, middle
	}},
	Original: playtest.Original[position, tiles.Cell]{Design: image.Pt(350, 215), Aim: func(p position, c tiles.Cell) (from, to image.Point) {
		_, rows := p.Size()
		middle := image.Pt(35*c.Column+17, 35*(rows-c.Row)-17)
		return middle, middle
	}},
}

var expect = playtest.Expect

func TestMain(m *testing.M) { playtest.Main(m, "xtiles") }

func TestAsEveryGame(t *testing.T)      { playtest.Test(t, subject) }
func TestAsEveryGameAlone(t *testing.T) { playtest.TestAlone(t, subject) }
func FuzzSave(f *testing.F)             { playtest.FuzzSave(f, subject) }
func BenchmarkWindow(b *testing.B)      { playtest.Benchmark(b, subject) }

func TestGamesOfTheOriginalGiveItsOutput(t *testing.T) {
	t.Parallel()
	x := xtest.Start(t, playtest.Screen)
	games := regexp.MustCompile(`args: (.*)\nclicks: (.*)\n.*\nstdout: (.*)`).FindAllStringSubmatch(playtest.ReadFile(t, "testdata/games.txt"), -1)
	expect(t, len(games) == 3, "%d games", len(games))
	for _, g := range games {
		var colors, columns, rows int
		var want string
		fmt.Sscan(g[1], &colors, &columns, &rows)
		json.Unmarshal([]byte(g[3]), &want)
		a := x.Run(playtest.NewPlayer(t).Command(append(strings.Fields(g[1]), "-display", x.Display)...))
		expect(t, a.Size() == image.Pt(35*columns, 35*rows+40), "the window is %v", a.Size())
		for i, click := range strings.Fields(g[2]) {
			var column, row int
			fmt.Sscanf(click, "%d,%d", &column, &row)
			at, button := image.Pt(35*column+17, 35*(rows-row)-17), byte(1+i%3)
			for _, b := range []byte{xtest.WheelUp, button} {
				a.Press(at, b)
				a.Release(at, b)
			}
		}
		a.Keys("q")
		expect(t, a.Wait() == 0 && a.Stdout.String() == want, "got %q, want %q", &a.Stdout, want)
	}
}

func TestKeysAndTranscript(t *testing.T) {
	player, h := playtest.AtHome(t), subject.Winning(t)
	a := subject.Open(t, "4", "10", "5", "+01")
	a.Keys("space")
	for _, m := range h.Moves() {
		a.Keys(strings.Repeat("Left Down ", 10) + strings.Repeat("Right ", m.Column) + strings.Repeat("Up ", m.Row) + "space")
	}
	a.Rest()
	expect(t, regexp.MustCompile(`Your score is \d+; the solver's is \d+`).MatchString(a.Notice()), "par: %q", a.Notice())
	a.Press("Undo")
	a.Keys("space ctrl+y r c")
	a.Make(h.Moves()[0])
	a.Keys("n y q n")
	expect(t, !a.Quitting(), "q did not ask")
	a.Keys("q q")
	a.Close()
	final := fmt.Sprintf("  Final score %d\n", h.Position().Score())
	want := "Playing tiles 4 10 5 +01         " + final + final + "Playing tiles 4 10 5 +01         \n" +
		fmt.Sprintf("Playing tiles 4 10 5 %-12d\n", tiles.Variant{Colors: 4, Columns: 10, Rows: 5}.NextSeed(1))
	expect(t, a.Stdout.String() == want, "got %q, want %q", &a.Stdout, want)

	// The high score is listed, and leads back to its board from another size.
	stats, _, _ := player.Run("-stats")
	expect(t, strings.Contains(stats, fmt.Sprintf("\nhigh-score %d 4 10 5 1 2", h.Position().Score())), "%s", stats)
	a = subject.Open(t, "4", "4", "4", "1234567890123")
	a.Pick("High scores")
	a.Keys("Down Return")
	a.Settle()
	expect(t, a.Is(subject.Start) && a.Size() == image.Pt(350, 215), "the board of the high score: %+v at %v", a.Origin(), a.Size())
	expect(t, strings.HasPrefix(a.Stdout.String(), "Playing tiles 4 4 4 1912276171  \n"), "%q", &a.Stdout)
}

func TestAnInterruptedSolveGivesItsBestSoFar(t *testing.T) {
	// A signal kills a program that is still starting, so try ever later ones.
	for wait := 100 * time.Millisecond; wait < 10*time.Second; wait *= 2 {
		var out strings.Builder
		cmd := playtest.NewPlayer(t).Command("5", "15", "15", "1", "-solve", "-time", "1m")
		cmd.Stdout = &out
		xtest.Background(t, cmd)
		time.Sleep(wait)
		cmd.Process.Signal(os.Interrupt)
		cmd.Wait()
		if cmd.ProcessState.Exited() {
			expect(t, cmd.ProcessState.ExitCode() == 130 && strings.HasPrefix(out.String(), "# score "), "%v: %.40q", cmd.ProcessState, &out)
			return
		}
	}
	t.Error("the signal is never caught")
}

func TestTheSolversScoreIsNotThePlayersBest(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, subject.Deal...)
	a.Keys("ctrl+p")
	a.Rest()
	expect(t, a.Stdout.String() == "Playing tiles 4 10 5 1           \n", "the solver's game wrote %q", &a.Stdout)
	_, known := a.View.Input.(*input).bestHere(a.Snapshot())
	expect(t, !known, "the solver's score is shown as the player's best")
	a.Keys("u ctrl+y r")
	for !a.Position().Over() {
		a.Make(a.Position().Moves()[0])
	}
	best, _ := a.View.Input.(*input).bestHere(a.Snapshot())
	expect(t, !a.Position().Won() && best == a.Position().Score(), "the best is %d, after a score of %d", best, a.Position().Score())
}

func TestHighlightFollowsWhatIsUnderThePointer(t *testing.T) {
	t.Parallel()
	x, h := xtest.Start(t, playtest.Screen), subject.Winning(t)
	for _, mode := range []string{"-reduced", "-bw"} {
		a := playtest.NewPlayer(t).Open(x, append(subject.Deal, mode)...)
		a.Move(image.Pt(-1, -1))
		plain := a.Rest()
		at, _ := subject.Aim(h.At(0), h.Moves()[0], a.Size(), 1)
		a.Move(at)
		lit := a.Rest()
		expect(t, differs(plain, lit, image.Rect(0, 0, 350, 175)) && differs(plain, lit, image.Rect(0, 176, 100, 215)), "%s: no highlight, or no worth", mode)
		a.Click(at)
		a.Rest()
		a.Keys("u")
		a.Until(mode+": the highlight after an undo", func() bool { return !differs(a.Picture(), lit, image.Rect(0, 0, 350, 175)) })
		a.Kill()
	}
}

func differs(a, b *image.RGBA, r image.Rectangle) bool { return pixels(a, r) != pixels(b, r) }

func pixels(picture *image.RGBA, r image.Rectangle) (all string) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		all += string(picture.Pix[picture.PixOffset(r.Min.X, y):picture.PixOffset(r.Max.X, y)])
	}
	return all
}

func TestTwelveKindsDifferWithoutColor(t *testing.T) {
	t.Parallel()
	x, player := xtest.Start(t, playtest.Screen), playtest.NewPlayer(t)
	picture := player.Open(x, "-geometry", "420x110", "-columns", "12", "-bw", "-load", player.Write("board", "abcdefghijkl\naaaaaaaaaaaa\n")).Rest()
	expect(t, xtest.Count(picture, ui.Black, 0)+xtest.Count(picture, ui.White, 0) == len(picture.Pix)/4, "-bw has greys")
	patterns := map[string]bool{}
	for i := range 12 {
		patterns[pixels(picture, ui.Box((35*i+12)/8*8, 8, 16, 16))] = true
	}
	expect(t, len(patterns) == 12, "%d patterns", len(patterns))
}

func TestHuesAreEasyToTellApart(t *testing.T) {
	for modes := range 8 {
		a := newArguments()
		a.pastel.Put(modes & 1)
		a.darker.Put(modes >> 1 & 1)
		a.lighter.Put(modes >> 2)
		for n := range 11 * 20 {
			colors := 2 + n%11
			s := scheme{shades: a.shades(), colors: colors, turn: n / 11, soft: n/11%2 == 0}
			if !s.soft {
				s.seed = game.Deal(n)
			}
			l := s.choose(nil)
			if s.soft {
				l.background = modernTheme.well
			}
			for i, face := range l.face[1 : colors+1] {
				expect(t, distance(face, l.background) >= 20, "modes %d: %v fades into %v", modes, face, l.background)
				clash := slices.ContainsFunc(l.face[1:i+1], func(other color.NRGBA) bool { return distance(face, other) < tooAlike })
				expect(t, !clash || l.alike[i+1] && colors > 4, "modes %d, %d colours: %v is like another", modes, colors, face)
			}
		}
	}
}

func TestBackgroundShowsAndHidesNothing(t *testing.T) {
	t.Parallel()
	x, player, red := xtest.Start(t, playtest.Screen), playtest.NewPlayer(t), ui.RGB(0xff0000)
	for _, side := range []int{3, 900} {
		path := filepath.Join(player.Home, "red.jpg") // the name does not matter
		f, _ := os.Create(path)
		png.Encode(f, image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{red}))
		f.Close()
		a := player.Open(x, append(subject.Deal, path)...)
		expect(t, xtest.Count(a.Rest(), red, 40) == 0, "a tile or the strip is as red as the picture")
		subject.Play(a, subject.Winning(t), 0)
		a.Until("the picture", func() bool {
			a.Keys("x") // for the finale, and then for the result
			return xtest.Count(a.Rest(), red, 0) == 350*175
		})
		a.Kill()
	}
}

// BenchmarkLargeBoard times all of our work for a frame, from the event to the
// last byte sent to a real server.
func BenchmarkLargeBoard(b *testing.B) {
	x := xtest.Start(b, "1600x1600x24")
	playtest.AtHome(b)
	a := subject.Open(b, "12", "40", "40", "1")
	show := playtest.Show(b, x, a.Size())
	timed := func(events ...scene.Event) time.Duration {
		start := time.Now()
		a.Send(events...)
		show(a.Frame(a.Now().Add(16 * time.Millisecond)))
		took := time.Since(start)
		show(a.Rest())
		time.Sleep(20 * time.Millisecond) // for the server, and the saving, to catch up
		return took
	}
	timed()
	var hovers, zaps []time.Duration
	for range 60 {
		at, _ := subject.Aim(a.Position(), a.Position().Moves()[0], a.Size(), a.Zoom())
		hovers = append(hovers, timed(scene.Motion{At: at}))
		a.Send(scene.Press{At: at, Button: scene.LeftButton})
		a.Rest()
		zaps = append(zaps, timed(scene.Release{At: at, Button: scene.LeftButton}))
	}
	playtest.Report(b, map[string]float64{"ms/hover": playtest.Percentile(hovers, 0.5), "ms/zap": playtest.Percentile(zaps, 0.5),
		"ms-worst-hover": playtest.Percentile(hovers, 1), "ms-worst-zap": playtest.Percentile(zaps, 1)})
}

// BenchmarkFirstZap times the frame that first shows each landscape, in a window of 3840 x 2160.
func BenchmarkFirstZap(b *testing.B) {
	x := xtest.Start(b, "3840x2160x24")
	for _, name := range scenery.Names {
		b.Run(name.String(), func(b *testing.B) {
			var zaps []time.Duration
			for range 5 {
				playtest.AtHome(b)
				a := subject.Open(b, "-geometry", "3840x2160", "-picture", name.String(), "4", "10", "10", "1")
				show := playtest.Show(b, x, a.Size())
				at, _ := subject.Aim(a.Position(), a.Position().Moves()[0], a.Size(), a.Zoom())
				a.Send(scene.Motion{At: at}, scene.Press{At: at, Button: scene.LeftButton})
				show(a.Rest())
				time.Sleep(300 * time.Millisecond) // from aiming to letting go
				start := time.Now()
				a.Send(scene.Release{At: at, Button: scene.LeftButton})
				show(a.Frame(a.Now().Add(16 * time.Millisecond)))
				zaps = append(zaps, time.Since(start))
				a.Close()
			}
			playtest.Report(b, map[string]float64{"ms/zap": playtest.Percentile(zaps, 0.5)})
		})
	}
}

// BenchmarkSolverScore totals the boards in the folder that XPARLOR_BOARDS names,
// or else twenty seeded ones of the standard size.
func BenchmarkSolverScore(b *testing.B) {
	player := playtest.NewPlayer(b)
	boards, _ := filepath.Glob(filepath.Join(os.Getenv("XPARLOR_BOARDS"), "*.txt"))
	for seed := 1; os.Getenv("XPARLOR_BOARDS") == "" && seed <= 20; seed++ {
		board, _, _ := player.Run("5", "15", "15", fmt.Sprint(seed), "-print")
		boards = append(boards, player.Write(fmt.Sprint(seed), board))
	}
	budgets := []string{"2s", "10s"}
	if os.Getenv("XPARLOR_BOARDS") != "" {
		budgets = append(budgets, "60s") // to set beside the records
	}
	for _, budget := range budgets {
		b.Run(budget, func(b *testing.B) {
			var total, cleared float64
			for _, board := range boards {
				line, _, _ := player.Run("-load", board, "-solve", "-time", budget)
				end, stderr, _ := player.Run("-load", board, "-moves", player.Write("line", line), "-print")
				left, score, ok := strings.Cut(end, "# score ")
				expect(b, ok, "%s", stderr)
				var points float64
				fmt.Sscan(score, &points)
				total += points
				if strings.Trim(left, ".\n") == "" {
					cleared++
				}
			}
			playtest.Report(b, map[string]float64{"total": total, "cleared": cleared, "boards": float64(len(boards))})
		})
	}
}
