// Package language is the gettext catalogues that are built in, and the choice among them.
//
// A language is a file in this folder, named by its code. It is read when it is first used, so English reads none.
package language

import (
	"embed"
	"strings"
	"sync"

	"github.com/leonelquinteros/gotext"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/words"
)

// English is the code of the source's own language.
const English = "en"

//go:embed *.po
var files embed.FS

// Codes returns those of all the languages, English first.
func Codes() []string {
	codes := []string{English}
	all, _ := files.ReadDir(".")
	for _, file := range all {
		codes = append(codes, strings.TrimSuffix(file.Name(), ".po"))
	}
	return codes
}

// Catalogue is one language's messages.
type Catalogue struct {
	po *gotext.Po
	// font returns the system's font for the letters that we lack, if there are any, and whether all can be drawn.
	font func() (lender *bitmaps.SystemFont, drawable bool)
}

var opened sync.Map // of each code's *Catalogue

// Open returns the catalogue of one of the [Codes]. English has an empty one.
func Open(code string) *Catalogue {
	if c, ok := opened.Load(code); ok {
		return c.(*Catalogue)
	}
	text, _ := files.ReadFile(code + ".po")
	c := &Catalogue{gotext.NewPo(), sync.OnceValues(func() (*bitmaps.SystemFont, bool) { return findFont(code, foreignLetters(string(text))) })}
	c.po.Parse(text)
	opened.Store(code, c)
	return c
}

// Translate is part of [words.Catalogue].
func (c *Catalogue) Translate(e words.Entry, count int) string {
	var unfilled []any // with no arguments, gotext returns the format
	switch {
	case e.Plural == "" && e.Context == "":
		return c.po.Get(e.Text, unfilled...)
	case e.Plural == "":
		return c.po.GetC(e.Text, e.Context, unfilled...)
	case e.Context == "":
		return c.po.GetN(e.Text, e.Plural, max(count, -count), unfilled...)
	}
	return c.po.GetNC(e.Text, e.Plural, max(count, -count), e.Context, unfilled...)
}

// Drawable reports whether this machine has every letter of the language.
func (c *Catalogue) Drawable() bool {
	_, drawable := c.font()
	return drawable
}

// Use puts all windows of the process in the first of some languages that can be drawn, or else in English.
func Use(codes ...string) {
	for _, code := range codes {
		if code == English {
			break
		}
		if lender, drawable := Open(code).font(); drawable {
			bitmaps.BorrowFrom(lender)
			words.Use(Open(code))
			return
		}
	}
	bitmaps.BorrowFrom(nil)
	words.Use(nil)
}
