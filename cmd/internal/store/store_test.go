package store

import (
	"cmp"
	"fmt"
	"os"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"xparlor/cmd/internal/play"
	"xparlor/game"

	"golang.org/x/text/encoding/unicode"
)

func atHome(t testing.TB) { t.Setenv("XDG_STATE_HOME", t.TempDir()) }

func open(t testing.TB) *Store {
	s := Open("game", play.Earlier{}, NewWriter(func() {}))
	t.Cleanup(s.Close)
	s.Tidy()
	return s
}

func win(n int) play.Fact {
	return play.Fact{Result: &play.Result{ID: fmt.Sprint("id", n), Origin: play.Origin{Deal: game.Deal(n)}, Outcome: play.Win, Moves: 2, Line: []string{"a", fmt.Sprint(n)}}}
}

func saveOf(n int) func() play.Save {
	return func() play.Save {
		return play.Save{ID: fmt.Sprint("game", n), Origin: play.Origin{Deal: game.Deal(n)}, Moves: []string{"a"}, Touched: time.Unix(int64(1000+n), 0)}
	}
}

// keep records some facts in a window of their own, and returns what that had to say.
func keep(t testing.TB, facts ...play.Fact) []error {
	s := open(t)
	for _, f := range facts {
		s.Note(f)
	}
	s.Close()
	return s.writer.Faults()
}

func wantWins(t *testing.T, what string, want int) {
	t.Helper()
	if r, err := ReadRecord("game", play.Earlier{}); err != nil || r.Wins != want || r.Replays != 0 {
		t.Errorf("%s: got %+v, %v; want %d wins", what, r.Totals, err, want)
	}
}

func text(t testing.TB, f file) string {
	data, err := os.ReadFile(string(f))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestFactsThatCannotBeWrittenAreRecordedLater(t *testing.T) {
	atHome(t)
	inTheWay := string(recordFilesOf("game").journal.file)
	os.MkdirAll(inTheWay, 0o700)
	s := open(t)
	s.Note(win(1))
	s.Save(saveOf(2))
	s.Close()
	os.Remove(inTheWay)
	for range 2 {
		keep(t)
	}
	wantWins(t, "after two starts", 1)
	if moves, err := open(t).Moves(*win(1).Result); len(moves) != 2 || strings.Contains(text(t, slotFile("game", 1)), "unrecorded") {
		t.Errorf("the moves are %v, %v, or the save still has the facts", moves, err)
	}
}

func TestWindowsShareARecord(t *testing.T) {
	atHome(t)
	var windows sync.WaitGroup
	for window := range 4 {
		s := open(t)
		windows.Go(func() {
			for n := range 10 {
				s.Note(win(10*window + n))
				s.writer.Wait()
			}
			s.Close()
		})
	}
	windows.Wait()
	wantWins(t, "four windows", 40)
}

const format1 = `{"format": 1, "data": {
 "wins": 7, "streak": 7, "longestWinning": 7,
 "recent": [{"id": "old", "deal": 99, "outcome": "win", "moves": 2, "line": "a;b"}]}}`

// TestAKillAtAnyPointLosesNothing cuts the first write after an upgrade short, after each file and each byte of the journal.
func TestAKillAtAnyPointLosesNothing(t *testing.T) {
	atHome(t)
	files := recordFilesOf("game")
	files.earlier.write([]byte(format1))
	keep(t, win(1), win(2))
	migrated, journal, summary := text(t, files.earlier), text(t, files.journal.file), text(t, files.summary)
	for length := -1; length <= len(journal); length++ {
		atHome(t)
		files := recordFilesOf("game")
		files.earlier.write([]byte(format1))
		if length >= 0 {
			files.earlier.write([]byte(migrated))
			files.journal.write([]byte(journal[:length]))
			files.summary.write([]byte(summary[:length*len(summary)/len(journal)]))
		}
		written := strings.Count(journal[:max(length, 0)], "}}")
		wantWins(t, fmt.Sprint("cut at ", length), 7+written)
		if faults := keep(t, win(1), win(2), win(3)); faults != nil {
			t.Errorf("cut at %d: %v", length, faults)
		}
		wantWins(t, fmt.Sprint("played on from ", length), 10)
		s := open(t)
		if moves, _ := s.Moves(s.Record().Recent[0]); fmt.Sprint(moves) != "[a b]" {
			t.Errorf("cut at %d: the old game's moves are %v", length, moves)
		}
		s.Close()
	}
}

func TestFilesThatAnEditorHasSavedOpen(t *testing.T) {
	wide := func(order unicode.Endianness) func(string) string {
		return func(s string) string {
			s, _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(s)
			return s
		}
	}
	for name, edit := range map[string]func(string) string{
		"mark": func(s string) string { return "\ufeff" + s }, "LE": wide(unicode.LittleEndian), "BE": wide(unicode.BigEndian),
		"blank": strings.NewReplacer("\n", "\n \n").Replace, "no end": strings.TrimSpace,
		"CRLF": strings.NewReplacer("\n", "\r\n").Replace, "indented": strings.NewReplacer("\n", "\n\t\t").Replace,
	} {
		atHome(t)
		files := recordFilesOf("game")
		files.earlier.write([]byte(edit(format1)))
		keep(t, win(1))
		for _, f := range []file{files.earlier, files.journal.file} {
			f.write([]byte(edit(text(t, f))))
		}
		wantWins(t, name, 8)
		if faults := keep(t, win(2)); faults != nil {
			t.Errorf("%s: %v", name, faults)
		}
		os.Remove(string(files.summary))
		wantWins(t, name+", and played on", 9)
	}
	for _, slip := range []string{"seven", `"7"`, "7.5"} {
		recordFilesOf("game").earlier.write([]byte(strings.Replace(format1, "7", slip, 1)))
		if _, err := ReadRecord("game", play.Earlier{}); err == nil || !strings.Contains(err.Error(), "line 2") {
			t.Errorf("%s gave %v", slip, err)
		}
	}
}

func TestADamagedLineCostsOnlyItself(t *testing.T) {
	atHome(t)
	keep(t, win(1), win(2), win(3))
	j := recordFilesOf("game").journal
	bad := strings.Replace(text(t, j.file), `"id2"`, "id2", 1)
	j.write([]byte(bad))
	if _, err := ReadRecord("game", play.Earlier{}); err == nil || !strings.Contains(err.Error(), "line 3") {
		t.Errorf("a question got %v", err)
	}
	if faults := keep(t); len(faults) != 1 || text(t, j.file+".damaged-1") != bad {
		t.Errorf("the window said %v", faults)
	}
	wantWins(t, "afterwards", 2)
}

func TestTheOldestGameMakesRoom(t *testing.T) {
	atHome(t)
	const games = MaxWaiting + 4
	for n := range games {
		s := open(t)
		s.Save(saveOf(n))
		s.Close()
	}
	s := open(t)
	waiting, r := s.Waiting(), s.Record()
	moves, _ := s.Moves(r.Recent[0])
	if len(waiting)+len(r.Recent) != games || len(waiting) != MaxWaiting+1 || waiting[MaxWaiting].Deal != 3 ||
		r.Recent[0].Deal != 0 || r.Recent[0].Outcome != play.Unfinished || r.Games() != 0 || len(moves) != 1 {
		t.Errorf("%d wait, and the record has %+v", len(waiting), r.Recent)
	}
}

func TestAGameThatCannotBeWrittenStillWaits(t *testing.T) {
	t.Setenv("XDG_STATE_HOME", "")
	t.Setenv("HOME", "")
	s := open(t)
	s.Save(saveOf(1))
	s.Use(nil)
	s.Save(saveOf(2))
	s.writer.Wait()
	var got play.Save
	slot := s.Claim(func(save play.Save) error { got = save; return nil }, play.Save.Unfinished)
	if s.Use(slot); got.Deal != 1 || len(s.Waiting()) != 1 || s.Waiting()[0].Deal != 2 {
		t.Errorf("took up %+v, and %v wait", got, s.Waiting())
	}
}

// history writes a journal of so many wins.
func history(t testing.TB, results int) {
	facts := []play.Fact{{Day: "2026-12-25"}}
	for n := range results {
		facts = append(facts, win(n))
	}
	files := recordFilesOf("game")
	if err := cmp.Or(files.migrate(play.Earlier{}), files.journal.add(facts), files.keepMoves(facts[max(len(facts)-play.RecentResults, 0):])); err != nil {
		t.Fatal(err)
	}
}

func TestOnlyTheLastMovesAreKept(t *testing.T) {
	atHome(t)
	history(t, play.RecentResults)
	keep(t, win(5000), win(5001))
	s := open(t)
	kept, _ := os.ReadDir(string(s.record.moves))
	oldest, _ := s.Moves(s.Record().Recent[0])
	if len(kept) != play.RecentResults || fmt.Sprint(oldest) != "[a 2]" {
		t.Errorf("%d are kept, of which the oldest is %v", len(kept), oldest)
	}
	wantWins(t, "all results", play.RecentResults+2)
}

func TestTheSummaryIsTheRecord(t *testing.T) {
	atHome(t)
	zero := win(1)
	zero.Result.Score, zero.Result.Undos = play.Known(0), play.Known(0)
	keep(t, zero, play.Fact{Day: "2026-12-25"}, play.Fact{Helped: &play.Origin{Deal: 4}}, play.Fact{Finding: &play.Finding{ID: "id1", Par: play.Known(0)}})
	files := recordFilesOf("game")
	kept, valid := files.kept()
	os.Remove(string(files.summary))
	if read, _ := ReadRecord("game", play.Earlier{}); !valid || !reflect.DeepEqual(kept.Record, read) {
		t.Errorf("the summary has %+v, and the journal %+v", kept.Record, read)
	}
}

func FuzzRecord(f *testing.F) {
	f.Add(format1, `{"format":2}`+"\n"+`{"result":{"id":"a","deal":1,"outcome":"win","score":3}}`+"\n"+`{"finding":{"id":"a","par":4}}`+"\n"+`{"day":"2026-12-25"}`)
	f.Fuzz(func(t *testing.T, earlier, journal string) {
		atHome(t)
		files := recordFilesOf("game")
		files.earlier.makeFolder()
		os.WriteFile(string(files.earlier), []byte(earlier), 0o600)
		os.WriteFile(string(files.journal.file), []byte(journal), 0o600)
		r, err := ReadRecord("game", play.Earlier{})
		if err != nil || r.Counted.Has(play.Origin{Deal: 123456}) || r.Helped.Has(play.Origin{Deal: 123456}) {
			return
		}
		if next := r.With(win(123456)); next.Wins != r.Wins+1 || next.DaysInARow("2026-12-25") < 0 {
			t.Errorf("a win was not counted: %+v", next.Totals)
		}
	})
}

func TestAGameWaitsWhileTheNextLooksForASlot(t *testing.T) {
	atHome(t)
	s := open(t)
	s.Save(saveOf(1))
	s.Use(nil)
	s.writer.Wait()
	done := make(chan struct{})
	go func() {
		defer close(done)
		for range 300 {
			s.takeIfSpare(slotFile(s.name, 1))
		}
	}()
	for range 300 {
		if waiting := s.Waiting(); len(waiting) != 1 {
			t.Errorf("%d games wait", len(waiting))
			break
		}
	}
	<-done
}
