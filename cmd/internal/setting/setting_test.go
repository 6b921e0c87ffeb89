package setting

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"
)

func cardOptions() *Options {
	return NewOptions(Offer{Numbering: Deals, Budget: time.Second, Shortest: "fewest moves", Effort: "strength"})
}

// read gives a command line to a card game's options.
func read(line string) (o *Options, operands []string, err error) {
	o = cardOptions()
	if operands, err = o.Flags.Parse(strings.Fields(line)); err == nil {
		err = o.Check()
	}
	return o, operands, err
}

func TestValuesAreReadAsPeopleWriteThem(t *testing.T) {
	const refused = ""
	o := cardOptions()
	for s, texts := range map[*Setting]map[string]string{
		o.Light: {"yes": "true", " ON ": "true", "1": "true", "No": "false", "0": "false", "2": refused, "10": refused, "": refused},
		o.Look:  {"Original": "original", "modern": "modern", "orig": refused, "1": refused, "on": refused},
		o.Jobs:  {"1": "1", "4096": "4096", "010": "10", "0": refused, "4097": refused, "1.5": refused, "0x10": refused},
		o.Scale: {"0.5": "0.5", "4": "4", "1,25": "1.25", "1.239": "1.24", "0.499": refused, "4.001": refused, "NaN": refused, "inf": refused},
	} {
		for text, want := range texts {
			before := s.Text()
			err := s.Flag().Set(text)
			if want == refused && (err == nil || s.Text() != before) || want != refused && (err != nil || s.Text() != want) {
				t.Errorf("-%s %q gives %s, %v; want %q", s.Name, text, s.Text(), err, want)
			}
		}
	}
}

func TestFlagsAndOperandsMayBeMixed(t *testing.T) {
	for _, c := range []struct {
		line, operands string
		holds          func(*Options) bool
	}{
		{"", "", func(o *Options) bool { return o.Clock.On() && !o.Clock.IsSet() && !o.NamesAStart() }},
		{"a --DEAL=7 b", "a b", func(o *Options) bool { return *o.Deal == 7 && o.NamesAStart() && !o.Practice() }},
		{"-d :1", "", func(o *Options) bool { return o.Display == ":1" }},
		{"-clock off", "", func(o *Options) bool { return !o.Clock.On() }},
		{"-light 0", "0", func(o *Options) bool { return o.Light.On() }},
		{"-5 - -- -light", "-5 - -light", func(o *Options) bool { return !o.Light.On() }},
		{"-title -light", "", func(o *Options) bool { return o.Title == "-light" && !o.Light.On() }},
		{"-jobs 1 -jobs 2", "", func(o *Options) bool { return o.Jobs.Value() == 2 }},
		{"-xrm a:1 -xrm b:2", "", func(o *Options) bool { return o.Resources == "a:1\nb:2\n" }},
		{"-survey 3-9 -grade -time 5ms", "", func(o *Options) bool { return *o.Survey == Range{3, 9} && o.Budget == 5*time.Millisecond }},
		{"-survey 4", "", func(o *Options) bool { return *o.Survey == Range{4, 4} }},
		{"-daily 2024-02-29", "", func(o *Options) bool { return o.Day.YearDay() == 60 }},
		{"-moves -", "", func(o *Options) bool { return o.Practice() && !o.NamesAStart() }},
	} {
		if o, operands, err := read(c.line); err != nil || strings.Join(operands, " ") != c.operands || !c.holds(o) {
			t.Errorf("%q is misread, with the operands %q: %v", c.line, operands, err)
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	for line, cause := range map[string]string{
		"-colour": "-colour", "-deal": "-deal", "-deal 0": `"0"`, "-deal 2147483648": "2147483647", "-title=": "empty",
		"-look new": "modern or original", "-scale 9": "0.5 to 4", "-xrm scale": `"scale"`, "-time 0s": `"0s"`, "-time 5": `"5"`,
		"-survey 9-3": `"9-3"`, "-survey 0-3": `"0-3"`, "-daily 2025-02-29": "2025-02-29", "-daily 2148-01-01": "2147",
		"-solve -print": "-print", "-shortest": "-solve", "-effort 3": "-solve", "-solve -effort 3 -time 1s": "-time", "-grade -stats": "-grade cannot",
		"-load a -deal 1": "-load", "-load - -moves -": "stdin", "-stats -deal 1": "-stats", "-survey 1 -moves a": "-survey",
	} {
		if _, _, err := read(line); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v, which should name %s", line, err, cause)
		}
	}
}

func TestTheFirstGoodSourceWins(t *testing.T) {
	o, _, _ := read("-speedup 1")
	adopt := func(source string, values map[string]string) []error {
		return Adopt(o.Remembered, source, func(name string) (string, bool) {
			text, ok := values[name]
			return text, ok
		})
	}
	faults := slices.Concat(
		adopt("the file", map[string]string{"speedup": "bad", "scale": "2", "look": "bad"}),
		adopt("a resource", map[string]string{"speedup": "3", "scale": "3", "look": "original"}))
	if got := []string{o.Speedup.Text(), o.Scale.Text(), o.Look.Text(), o.Clock.Text()}; !slices.Equal(got, []string{"1", "2", "original", "true"}) {
		t.Errorf("the values are %q", got)
	}
	if len(faults) != 1 || !strings.Contains(faults[0].Error(), "the file") || !strings.Contains(faults[0].Error(), "look") {
		t.Errorf("the faults are %v", faults)
	}
}

func TestGeometryPlacesAWindow(t *testing.T) {
	for text, want := range map[string]image.Rectangle{
		"=700X500+10+20": image.Rect(10, 20, 710, 520),
		"700x500-10-20":  image.Rect(290, 280, 990, 780),
		"700x500-0+0":    image.Rect(300, 0, 1000, 500),
		"700x500+-10+-5": image.Rect(-10, -5, 690, 495),
		"+10-20":         image.Rect(10, 780, 10, 780),
	} {
		var g Geometry
		err := g.Parse(text)
		if got := (image.Rectangle{Max: g.Size}).Add(*g.Place(g.Size, image.Pt(1000, 800))); err != nil || !g.Placed || got != want {
			t.Errorf("%q gives %v, %v; want %v", text, got, err, want)
		}
	}
	var g Geometry
	if err := g.Parse("7x5"); err != nil || g != (Geometry{Size: image.Pt(7, 5)}) {
		t.Errorf("a size alone gives %+v, %v", g, err)
	}
	for _, text := range []string{"", "=", "700", "0x5", "16385x5", "7x5+1", "+1+-16385", "7x5+1+1+1"} {
		if g.Parse(text) == nil {
			t.Errorf("%q is taken as %+v", text, g)
		}
	}
}
