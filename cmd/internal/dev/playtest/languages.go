package playtest

import (
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/dev/messages"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/internal/words/language"
	"xparlor/game"
	"xparlor/x11/scene"
)

// smallWindow is the least in which every label must be whole. An original look has one layout at all sizes.
var smallWindow = image.Pt(480, 360)

// testTranslationsFit wants no label cut, over another or out of the window, on any screen in any language.
// If XPARLOR_SHOTS has a folder named for a language, it gets a picture of each screen that has new words.
func testTranslationsFit[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	tourInEveryLanguage(t, s)
}

// TestFit is that test for the stages of a game with other arguments, in both looks.
func TestFit[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], args ...string) {
	s.noMenus = true
	tourInEveryLanguage(t, s, args...)
	tourInEveryLanguage(t, s.InOriginal(), args...)
}

func tourInEveryLanguage[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], args ...string) {
	told, screens := map[string]bool{}, 0
	shown := map[string]bool{}
	tour(t, s, func(a *Alone[P, M], where string) {
		defer language.Use()
		screens++
		sizes := []image.Point{a.Size()}
		if !a.Snapshot().Original {
			sizes = []image.Point{{min(a.Size().X, smallWindow.X), min(a.Size().Y, smallWindow.Y)}, a.Size()}
		}
		for i, size := range slices.Compact(sizes) {
			a.Send(scene.Resize{Size: size})
			a.Tick(a.now)
			for _, code := range language.Codes() {
				language.Use(code)
				a.eachPage(func(page int, frame ui.Frame) {
					for _, fault := range misfits(frame, a.Snapshot().Size.X) {
						if !told[code+fault] {
							told[code+fault] = true
							t.Errorf("%s, %v, %s: %s", code, size, where, fault)
						}
					}
					shots, known := os.Getenv("XPARLOR_SHOTS"), len(shown)
					if shots == "" || i > 0 {
						return
					}
					for _, line := range frame.Written {
						shown[code+strings.Join(strings.FieldsFunc(line, unicode.IsDigit), "")] = true
					}
					if len(shown) > known {
						shoot(filepath.Join(shots, code, fmt.Sprintf("%s-%03d-%d.png", strings.Join(slices.Concat([]string{s.New().Name}, s.look, args), ""), screens, page)), frame.Scene, size)
					}
				})
			}
		}
	}, args...)
}

// eachPage draws a frame, and another for each further page of a dialog that scrolls.
func (a *Alone[P, M]) eachPage(visit func(page int, frame ui.Frame)) {
	scrolls := a.Dialog() != nil && !a.Dialog().Curtain
	if scrolls {
		a.Keys("Home")
	}
	var last []string
	for page := 1; ; page++ {
		frame := a.Session.Frame()
		if page > 1 && slices.Equal(frame.Written, last) {
			return
		}
		visit(page, frame)
		if last = slices.Clone(frame.Written); !scrolls {
			return
		}
		a.Keys("Next")
	}
}

// misfits says what has no room in a frame of some width.
func misfits(frame ui.Frame, width int) (faults []string) {
	for _, text := range frame.Cut {
		faults = append(faults, fmt.Sprintf("%q is cut", text))
	}
	labels := slices.DeleteFunc(slices.Clone(frame.Outline), func(n ui.Node) bool { return n.Role != ui.LabelRole && n.Role != ui.ButtonRole })
	for i, n := range labels {
		if n.Bounds.Min.X < 0 || n.Bounds.Max.X > width {
			faults = append(faults, fmt.Sprintf("%q is out of the window", n.Name))
		}
		for _, other := range labels[:i] {
			// Lines of text may touch, and a look may pick out a part of one.
			if both := n.Bounds.Intersect(other.Bounds); both.Dx() > 1 && both.Dy() > 3 && !strings.Contains(other.Name.String(), n.Name.String()) {
				faults = append(faults, fmt.Sprintf("%q lies over %q", n.Name, other.Name))
			}
		}
	}
	return faults
}

// shoot writes a picture, if its folder is there.
func shoot(path string, shown scene.Scene, size image.Point) {
	if file, err := os.Create(path); err == nil {
		defer file.Close()
		picture := image.NewRGBA(image.Rectangle{Max: size})
		new(scene.Painter).Paint(picture, slices.Concat(shown.Still, shown.Moving))
		(&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture)
	}
}

// testLetters wants a look to have every letter of every language in its own style, but for those that only the system's font has.
func testLetters[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a := s.Open(t, s.look...)
	theme, modern := a.View.Looks.In(a.Snapshot().Surroundings).Theme(), bitmaps.NewFont(13, false)
	entries, err := messages.Extract("../..")
	Expect(t, err == nil, "%v", err)
	for _, code := range language.Codes() {
		language.Use(code)
		letters := map[rune]bool{}
		for _, e := range entries {
			for _, count := range []int{1, 2, 5, 21} {
				for _, r := range language.Open(code).Translate(e.Entry, count) {
					letters[r] = true
				}
			}
		}
		for _, font := range []ui.Font{theme.Font(13, false), theme.Font(17, true)} {
			for r := range letters {
				own := font.(interface{ Has(rune) bool }).Has
				Expect(t, !modern.Has(r) && bitmaps.Lender().Has(r) || own(r), "%s needs %q", code, r)
			}
		}
	}
}

// testChoosingALanguage wants the locale's language unless the menu has chosen another, which is remembered.
func testChoosingALanguage[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	open := func(args ...string) *Alone[P, M] {
		return s.openIn(t, app.World{Chance: rand.New(rand.NewPCG(sessions.Add(1), 0)), Now: time.Now(), Locale: []string{"fr"}}, nil, args)
	}
	speaks := func(want string) {
		t.Helper()
		Expect(t, words.Moves.With(2).String() == want, "it says %q, want %q", words.Moves.With(2), want)
	}
	step := func(a *Alone[P, M], by int) {
		a.Keys("F10")
		rows := a.Dialog().Rows()
		a.Do(rows[slices.IndexFunc(rows, func(r ui.Row) bool { return r.Text.English() == "Language" })].Step(by))
		a.Keys("Escape")
	}
	a := open()
	speaks("2 coups")
	step(a, 1)
	speaks("2 moves")
	step(a, 1)
	speaks("2 Züge")
	a.Close()
	open("-language", "pt_br").Close()
	speaks("2 jogadas")
	a = open()
	speaks("2 Züge")
	step(a, -2)
	speaks("2 coups")
}

// testSameInEveryLocale wants one game to print and store the same in Russian as in English.
func testSameInEveryLocale[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	now, won := time.Now(), s.Winning(t)
	traces := func(locale string) (all string) {
		player := AtHome(t)
		a := s.openIn(t, app.World{Chance: rand.New(rand.NewPCG(1, 0)), Now: now, Locale: []string{locale}}, nil, s.Deal)
		for _, m := range won.Moves() {
			a.Do(view.Move[M]{Move: m})
		}
		a.Rest()
		a.Keys("ctrl+c")
		a.Close()
		all = a.Stdout.String() + a.Copied
		filepath.WalkDir(player.Home, func(path string, file fs.DirEntry, _ error) error {
			if !file.IsDir() && filepath.Ext(path) != ".summary" { // a cache, whose maps are in any order
				all += file.Name() + "\n" + ReadFile(t, path)
			}
			return nil
		})
		player.Env = append(player.Env, "LANGUAGE="+locale, "LC_ALL="+locale)
		for _, args := range [][]string{{"-help"}, {"-stats"}, with(s.Deal, "-print"), with(s.Deal, "-screenshot", "-"), {"-look", "?"}} {
			stdout, stderr, _ := player.Run(args...)
			all += stdout + stderr
		}
		return all
	}
	english, russian := strings.Split(traces("en"), "\n"), strings.Split(traces("ru"), "\n")
	for i := range min(len(english), len(russian)) {
		Expect(t, english[i] == russian[i], "in Russian, %.200q is %.200q", english[i], russian[i])
	}
	Expect(t, len(english) == len(russian), "there are %d lines in Russian, and %d in English", len(russian), len(english))
}

// benchmarkLanguages measures a start with no catalogue, with one, and with a system font too.
func benchmarkLanguages(b *testing.B) {
	for _, code := range []string{"en", "de", "ru", "ja"} {
		b.Run(code, func(b *testing.B) {
			BenchmarkStart(b, 0, func() *exec.Cmd {
				player := NewPlayer(b)
				player.Env = append(player.Env, "LANGUAGE="+code, "PATH="+os.Getenv("PATH"))
				return player.Command()
			})
		})
	}
}
