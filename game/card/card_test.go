package card

import "testing"

func TestShuffleIsMicrosoftFreeCells(t *testing.T) {
	for deal, want := range map[uint32]string{1: " JD 2D 9H JC 5D 7H 7C 5H", 617: " 7D AD 5C 3S 5S 8C 2D AH"} {
		if got := Shuffle(Deck(), deal)[:8].String(); got != want {
			t.Errorf("deal %d starts%s, want%s", deal, got, want)
		}
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"TH": "TH", "10h": "TH", "10♥": "TH", "a♠\ufe0f": "AS", "k♢": "KD", "HT": "TH", "♠10": "TS", "d2": "2D", "1H": "AH",
		"": "-", "0H": "-", "H0": "-", "11H": "-", "HS": "-", "TX": "-", "THH": "-",
	} {
		if c, err := Parse(text); c.String() != want || (err != nil) != (want == "-") {
			t.Errorf("%q: got %v, %v; want %s", text, c, err, want)
		}
	}
}

func TestParseMove(t *testing.T) {
	for text, want := range map[string]string{
		"7h 2 5": "7H 2 5", "7H W4 w": "7H w4 w", "kh 20 OUT": "KH 20 out", "Deal": "deal",
		"7H 0 1": "", "7H 1 w5": "", "7H pack 1": "", "7H 1": "", "7H 1 2 3": "", "7H 1 101": "",
	} {
		if m, err := ParseMove(text); (err != nil) != (want == "") || err == nil && m.String() != want {
			t.Errorf("%q: got %v, %v; want %q", text, m, err, want)
		}
	}
}
