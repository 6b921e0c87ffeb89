package shell

import (
	"testing"
	"time"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

type (
	agree    struct{}
	disagree struct{}
)

func (disagree) Intent() {}
func (agree) Intent()    {}

func TestWhatTakesAMessageAway(t *testing.T) {
	text, start := words.Text("Hello."), time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	notice := func(o *Overlay) { o.Say(ui.Notice{Text: text}, start) }
	result := func(o *Overlay) { o.Say(ui.Notice{Text: text, Result: true}, start) }
	warning := func(o *Overlay) { o.Warn(text) }
	finale := func(o *Overlay) {
		notice(o)
		o.Celebrate(start, time.Minute)
	}
	key, press := scene.Key{Code: 'x'}, scene.Press{Button: scene.LeftButton}
	for name, c := range map[string]struct {
		show  func(*Overlay)
		event scene.Event
		after time.Duration
		stays bool
	}{
		"a notice and a key":            {notice, key, 0, false},
		"a notice and a click":          {notice, press, 0, false},
		"a notice and a moving mouse":   {notice, scene.Motion{}, 0, true},
		"a result and a stray click":    {result, press, 0, true},
		"a result behind a finale":      {finale, key, 0, true},
		"a warning that is too new":     {warning, key, readingTime / 2, true},
		"a warning that has been there": {warning, key, readingTime, false},
	} {
		var o Overlay
		c.show(&o)
		o.Tick(start, true)
		o.Handle(c.event, start.Add(c.after))
		if stays := !o.Said().IsZero(); stays != c.stays {
			t.Errorf("%s: it stays: %v", name, stays)
		}
	}
}

func TestADialogTakesAllInput(t *testing.T) {
	for name, c := range map[string]struct {
		event  scene.Event
		intent ui.Intent
		closes bool
	}{
		"Return":          {scene.Key{Code: scene.Enter}, agree{}, true},
		"a held Return":   {scene.Key{Code: scene.Enter, Repeat: true}, nil, false},
		"Escape":          {scene.Key{Code: scene.Escape}, nil, true},
		"another key":     {scene.Key{Code: 'x'}, nil, false},
		"a click outside": {scene.Press{Button: scene.LeftButton}, nil, false},
	} {
		var o Overlay
		o.Show(&ui.Dialog{Rows: ui.Fixed(), Buttons: []ui.Choice{{Label: words.Text("Yes"), Intent: agree{}}}}, time.Time{})
		if intent, used := o.Handle(c.event, time.Time{}); intent != c.intent || !used || (o.Dialog() == nil) != c.closes {
			t.Errorf("%s: %v, used %v, dialog %v", name, intent, used, o.Dialog())
		}
	}
}

func TestANoticesButtonsTakeKeys(t *testing.T) {
	start, codes := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC), map[rune]scene.Code{'T': scene.Tab, '<': scene.Left, '>': scene.Right, 'R': scene.Enter}
	for _, c := range []struct {
		result bool
		keys   string
		after  time.Duration
		want   ui.Intent
		stays  bool
	}{
		{false, "R", 0, nil, false}, {false, ">", 0, nil, false}, {false, "T", 0, nil, true}, {false, "TR", 0, agree{}, false}, {false, "TT>R", 0, agree{}, false},
		{true, "R", 0, nil, true}, {true, "R", time.Second, disagree{}, false}, {true, "<R", time.Second, agree{}, false},
	} {
		var o Overlay
		var got ui.Intent
		o.Say(ui.Notice{Text: words.Text("Hello."), Result: c.result, Choices: []ui.Choice{{Intent: agree{}}, {Intent: disagree{}, Focused: c.result}}}, start)
		for _, key := range c.keys {
			got, _ = o.Handle(scene.Key{Code: codes[key]}, start.Add(c.after))
		}
		if got != c.want || o.Said().IsZero() == c.stays {
			t.Errorf("%+v: %#v, and it says %q", c, got, o.Said())
		}
	}
}
