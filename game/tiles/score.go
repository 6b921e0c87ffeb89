package tiles

import (
	"strconv"
	"strings"

	"xparlor/game"
	"xparlor/game/internal/lazy"
	"xparlor/game/internal/textform"
)

// maxScore is above anything that the largest board can give.
const maxScore = 1e9

var (
	// givesScore matches "score" with a number after it, or with one word where the number belongs.
	givesScore = lazy.Regexp(`(?i)^[^\pL\d]*score(?:(?: is| of)?[^\pL\d+-]*([^\pL\d]*\d.*)|[\s\pZ:=,;]+([^\s\pZ,;"]+)[\s,;"]*)$`)
	// wholeNumber may have any mark between its thousands, since no score has a fraction.
	wholeNumber = lazy.Regexp(`(?i)^([+-]?(?:\d+|[1-9]\d{0,2}(?:[,.'’_\pZ]\d{3})+))(?:[\s\pZ]*(?:points?|pts))?\.?[\s\pZ,;"]*$`)
)

// readScore returns the score that a comment gives, if one does.
func readScore(text game.Text) (score int, found bool, err error) {
	for l := range text.Lines() {
		if l.Comment == "" {
			continue
		}
		_, comment, _ := strings.Cut(l.Raw, "#")
		given := givesScore().FindStringSubmatch(textform.Dashes.Replace(comment))
		if given == nil {
			continue
		}
		if found {
			return 0, false, l.Errorf("a second score: give one board at a time")
		}
		written := given[1] + given[2]
		score, found = parseScore(written)
		if !found {
			return 0, false, l.Errorf("%.20q is not a score", written)
		}
	}
	return score, found, nil
}

func parseScore(text string) (score int, ok bool) {
	number := wholeNumber().FindStringSubmatch(text)
	if number == nil {
		return 0, false
	}
	score, err := strconv.Atoi(strings.Map(func(r rune) rune {
		if r != '-' && (r < '0' || r > '9') {
			return -1
		}
		return r
	}, number[1]))
	return score, err == nil && -maxScore <= score && score <= maxScore
}

// checkNoScore refuses a title that reads as a score.
func checkNoScore(title game.Line) error {
	if given := givesScore().FindStringSubmatch(title.Text); given != nil && given[1] != "" {
		return title.Errorf("this could be a title or the board's score: write a score as \"# score N\", or reword the title")
	}
	return nil
}
