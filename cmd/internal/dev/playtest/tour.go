package playtest

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/dev/messages"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/x11/scene"
)

// tour shows a function every screen that it can reach: a game at each of its stages, and
// whatever each button, entry of the menu and button of a dialog then leads to.
func tour[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], visit func(a *Alone[P, M], where string), args ...string) {
	won, lost := s.Winning(t), s.losing(t)
	s = s.withSolver(shortSighted[P, M])
	open := func() *Alone[P, M] {
		return s.Open(t, slices.Concat(s.Deal, []string{"-speedup", "1000", "-clock"}, args)...)
	}
	makeMoves := func(a *Alone[P, M], moves []M) {
		for _, m := range moves {
			a.Do(view.Move[M]{Move: m})
		}
	}
	show := func(a *Alone[P, M], where string) {
		a.Settle()
		for range 3 { // long enough for what waits a moment before it shows
			a.Frame(a.now.Add(time.Second))
		}
		visit(a, where)
	}

	AtHome(t)
	a := s.Open(t, slices.Concat(s.look, []string{"-welcome"}, args)...)
	show(a, "the welcome")
	a.Close()

	// A game's own keys lead to screens that the menu does not.
	for _, key := range []string{"F1", "h", "s", "q"} {
		AtHome(t)
		a = open()
		makeMoves(a, won.Moves()[:2])
		a.Keys(key)
		show(a, "the key "+key)
		a.Close()
	}

	AtHome(t)
	a = open()
	show(a, "a first start")
	for _, stage := range []struct {
		name, keys string
		moves      []M
	}{
		{"nothing to undo", "ctrl+z", nil}, {"a hint", "ctrl+h", nil}, {"a light", "ctrl+l", nil},
		{"a loss", "ctrl+h", lost.Moves()[:lost.Cursor()]}, {"going back", "ctrl+b", nil},
		{"a review", "ctrl+y ctrl+e", nil}, {"the start of a review", "Home", nil}, {"the better line", "Down b", nil}, {"trying again", "Return", nil}, {"a puzzle", "ctrl+x", nil},
	} {
		makeMoves(a, stage.moves)
		a.Keys(stage.keys)
		show(a, stage.name)
	}
	a.Send(scene.Paste{Text: "§\n§§ §"})
	show(a, "a bad paste")
	a.Close()
	AtHome(t)
	a = open()
	makeMoves(a, won.Moves())
	show(a, "a win")
	a.Close()

	if s.noMenus {
		return
	}

	// Each way is walked afresh, in a game under way that follows that win.
	seen := map[string]bool{}
	var walk func(way []string)
	walk = func(way []string) {
		a := open()
		a.Do(view.Leave{Way: play.SameDeal, Consent: play.Consent(a.Snapshot().ID)})
		makeMoves(a, won.Moves()[:2])
		a.Keys("F10")
		for _, name := range way {
			a.Activate(a.Find(name).Intent)
		}
		show(a, strings.Join(way, " > "))
		var next []string
		if d := a.Dialog(); d != nil && !seen[d.Title.English()] {
			seen[d.Title.English()] = true
			for n := range a.Outline().All() {
				if n.Intent != nil && n.Role != ui.FieldRole && n.Role != ui.SwitchRole && !changesTheTour.MatchString(n.Name.English()) {
					next = append(next, n.Name.English())
				}
			}
		}
		a.Close()
		for _, name := range next {
			walk(append(slices.Clip(way), name))
		}
	}
	walk(nil)
	Expect(t, len(seen) > 8, "the tour met only %v", seen)
}

// changesTheTour are the entries after which the next way could not be walked, or that only end a dialog.
var changesTheTour = regexp.MustCompile(`^((Original|Modern) look|Larger|Smaller|Reset$|Take up|(One|Two|Four) suits?$|Close$|\d{4}-|Cancel$|(Deal|Seed) \d|\d\.)`)

// pseudoLanguage has every entry of the catalogue, in letters that English lacks. A sentence
// or a label stands in « », and a name that may be part of one in ‹ ›.
type pseudoLanguage map[words.Entry]messages.Kind

func (p pseudoLanguage) Translate(e words.Entry, count int) string {
	kind, listed := p[e]
	if !listed {
		return ""
	}
	text := e.Text
	if e.Plural != "" && count != 1 {
		text = e.Plural
	}
	text = verbOrLetter.ReplaceAllStringFunc(text, func(s string) string {
		if s[0] == '%' {
			return s
		}
		return string('а' + rune(s[0])%32)
	})
	if kind == messages.Name {
		return "‹" + text + "›"
	}
	return "«" + text + "»"
}

var (
	verbOrLetter = regexp.MustCompile(messages.Verb + `|[A-Za-z]`)
	// Keys, and the indexes of cards, are single capitals in any language.
	english = regexp.MustCompile(`[A-Za-z]{2}|(^|[^(])\b[a-z]`)
	// One sentence lies within another, or something follows one that has not ended.
	glued = regexp.MustCompile(`«[^»]*«|[^.:!?…]» ?[«‹\d]|[›\d] «`)
)

func testPseudoLanguage[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	TestWords(t, s)
}

// TestWords wants nothing on the screen, or in its outline, that escapes the catalogue or is glued from parts.
func TestWords[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], args ...string) {
	entries, err := messages.Extract("../..")
	Expect(t, err == nil, "%v", err)
	pseudo := pseudoLanguage{}
	for _, e := range entries {
		pseudo[e.Entry] = e.Kind
	}
	told := map[string]bool{}
	refuse := func(pattern *regexp.Regexp, text, where string) {
		if pattern.MatchString(text) && !told[text] {
			told[text] = true
			t.Errorf("%s: %q", where, text)
		}
	}
	tour(t, s, func(a *Alone[P, M], where string) {
		words.Use(pseudo)
		defer words.Use(nil)
		for _, line := range a.Session.Frame().Written {
			refuse(english, line, where)
		}
		for n := range a.Outline().All() {
			said := []words.Message{n.Name, n.Value, n.Summary}
			for _, action := range n.Actions {
				said = append(said, action.Label)
			}
			for _, m := range said {
				refuse(english, m.Spoken(), where)
				refuse(glued, m.Spoken(), where)
			}
		}
	}, args...)
}
