package playtest

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/game"
)

// testFormats opens a sample of the files of each release. Beside them stands what
// that release printed and showed of them, to which later ones may only add figures.
func testFormats[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	samples, _ := filepath.Glob("testdata/format-*")
	Expect(t, len(samples) > 0, "samples: %v", samples)
	for _, sample := range samples {
		player, want := AtHome(t), ReadFile(t, filepath.Join(sample, "meaning.txt"))
		copySample(t, sample, player)
		figures := func() (known string) {
			stats, _, _ := player.Run(with(s.Resume, "-stats")...)
			for line := range strings.Lines(stats) {
				if strings.Contains("\n"+want, "\n"+strings.Fields(line)[0]+" ") {
					known += line
				}
			}
			return known
		}
		before := figures()
		a := s.Open(t, s.Resume...)
		got := before + "light " + fmt.Sprintln(a.Snapshot().Light != nil) + a.Position().String()
		for a.CanRedo() {
			a.Keys("ctrl+y")
		}
		got += a.Position().String()
		a.Keys("ctrl+r")
		got += a.Position().String()
		a.Close()
		Expect(t, got == want && a.Stderr.String() == "", "%s: %s\n%s\nwant\n%s", sample, &a.Stderr, got, want)
		Expect(t, figures() == before && strings.Contains(ReadFile(t, stored(t, player, "*.stats")), `"earlier"`), "%s, once migrated:\n%s", sample, figures())
		if old, _ := filepath.Glob(sample + "/state/*.stats"); strings.Contains(sample, "format-1") {
			checkMigrated(t, s, ReadFile(t, old[0]), player)
		}
	}
}

// copySample also gives the games their times, which git does not keep: the last slot was played last.
func copySample(t *testing.T, sample string, player *Player) {
	for from, to := range map[string]string{"state": ".local/state/xparlor", "config": ".config/xparlor"} {
		if err := os.CopyFS(filepath.Join(player.Home, to), os.DirFS(filepath.Join(sample, from))); err != nil {
			t.Fatal(err)
		}
	}
	games, _ := filepath.Glob(player.Home + "/.local/state/xparlor/*.game")
	for _, path := range games {
		played := christmas.Add(time.Duration(len(path)) * time.Minute)
		Expect(t, os.Chtimes(path, played, played) == nil, "%s has no time", path)
	}
}

// checkMigrated looks for what format 1 held, and no script was shown.
func checkMigrated[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], stats string, player *Player) {
	var old struct {
		Data struct {
			Pars, BehindPar, DailyStreak int
			DailyDate                    play.Date
			Bests                        map[string]play.Bests
			Recent                       []struct{ ID, Line string }
		}
	}
	Expect(t, json.Unmarshal([]byte(stats), &old) == nil, "the sample is no JSON")
	a, was := s.Open(t, with(s.Resume, "-time", "1ms")...), old.Data
	r := a.Stats()
	Expect(t, r.Pars == was.Pars && r.BehindPar == was.BehindPar && r.DaysInARow(was.DailyDate) == was.DailyStreak && (was.Bests == nil || maps.Equal(r.Bests, was.Bests)),
		"the record has %+v, %v and %v", r.Totals, r.Days, r.Bests)
	for _, result := range was.Recent {
		_, listed := r.Find(result.ID)
		a.Do(view.Recall(result.ID))
		a.Keys("End")
		kept := a.Snapshot().Reviewing && a.Snapshot().Moves == 1+strings.Count(result.Line, ";")
		Expect(t, listed && kept == (result.Line != ""), "the result %+v is not listed, or not reviewed", result)
		if kept {
			a.Keys("Escape")
		}
	}
	a.Keys("F10")
	games, _ := filepath.Glob(player.Home + "/.local/state/xparlor/*.game")
	waiting := slices.DeleteFunc(a.Dialog().Rows(), func(row ui.Row) bool { return !strings.HasPrefix(row.Text.String(), "Take up") })
	Expect(t, len(waiting) == len(games)-1, "%d of %d games wait", len(waiting), len(games))
}
