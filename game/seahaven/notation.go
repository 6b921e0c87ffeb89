package seahaven

// How Freecell Solver writes the steps of a solution. In words it counts from 0.
// Its standard notation has piles from 1, work stacks from a, and h for home.

import (
	"slices"
	"strconv"
	"strings"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/lazy"
	"xparlor/game/internal/textform"
)

var (
	inWords   = lazy.Regexp(`(?i)^Move (?:a card|([1-9]\d?) cards?) from (stack \d|freecell [0-3]) to (stack \d|freecell [0-3]|the foundations)\.?$`)
	standard  = lazy.Regexp(`(?i)^(10|[1-9a-d])(10|[1-9a-dh])(?:v([1-9a-d]))?$`)
	likeWords = lazy.Regexp(`(?i)^Move(:| (a|\d+) cards? )`)
	// vocabulary matches the words of both notations, and standard moves with a slip.
	vocabulary = lazy.Regexp(`(?i)^(move:?|cards?|from|to|stack|freecell|foundations|[a-dh]{2}|.?\d.?|\d..|..\d|..v.)$`)
	noSolution = lazy.Regexp(`(?i)^(I could not solve this game|Iterations count exceeded)`)
)

func isSolution(lines []game.Line) bool {
	inStandard, ours := false, false
	for i, l := range lines {
		if likeWords().MatchString(l.Text) || noSolution().MatchString(l.Text) || remark().MatchString(l.Text) || startsBoard(lines, i) {
			return true
		}
		if !ours {
			_, err := card.ParseMove(l.Text)
			ours = err == nil
		}
		inStandard = inStandard || !slices.ContainsFunc(strings.Fields(l.Text), func(w string) bool { return !standard().MatchString(w) })
	}
	return inStandard && !ours
}

func readSteps(lines []game.Line) (steps []step, err error) {
	isAside := func(l game.Line) bool { return textform.IsRule(l) || remark().MatchString(l.Text) }
	for i := 0; i < len(lines); i++ {
		switch l, first := &lines[i], textform.FirstWord(lines[i].Text); {
		case isAside(*l):
		case noSolution().MatchString(l.Text):
			return nil, l.Errorf("Freecell Solver found no solution")
		case startsBoard(lines, i):
			from := i
			for i+1 < len(lines) && !isAside(lines[i+1]) && !likeWords().MatchString(lines[i+1].Text) && !startsBoard(lines, i+1) {
				i++
			}
			form, err := readForm(slices.Clone(lines[from : i+1]))
			if err != nil {
				return nil, err
			}
			board, err := readTable(form)
			if err != nil {
				return nil, err
			}
			steps = append(steps, step{line: l, board: &board})
		case inWords().MatchString(l.Text):
			m := inWords().FindStringSubmatch(strings.ToLower(l.Text))
			n, _ := strconv.Atoi(m[1])
			steps = append(steps, step{line: l, from: placeNamed(m[2]), to: placeNamed(m[3]), cards: max(n, 1)})
		case strings.EqualFold(first, "Move:") || standard().MatchString(first):
			if steps, err = appendStandard(steps, l); err != nil {
				return nil, err
			}
		case i > 0 || !isTitle(l.Text):
			return nil, l.Errorf("%.60q is not one of Freecell Solver's moves for this game", l.Text)
		}
	}
	return steps, nil
}

// isTitle tells a heading from a mistyped first step, which must not vanish.
func isTitle(text string) bool {
	first := textform.FirstWord(text)
	_, isCard := card.Named(first)
	return !isCard && !strings.EqualFold(first, "Move") && !textform.Mostly(text, vocabulary().MatchString)
}

func placeNamed(name string) card.Place {
	switch n := card.Place(name[len(name)-1] - '0'); name[0] {
	case 'f':
		return card.Work1 + n
	case 't':
		return card.Out
	default:
		return n
	}
}

func appendStandard(steps []step, l *game.Line) ([]step, error) {
	for word := range strings.FieldsSeq(strings.TrimPrefix(strings.ToLower(l.Text), "move:")) {
		m := standard().FindStringSubmatch(word)
		if m == nil {
			return nil, l.Errorf("%.20q is not a move in standard notation, such as 3a", word)
		}
		n, _ := strconv.ParseInt(m[3], 16, 8)
		steps = append(steps, step{line: l, from: placeLettered(m[1]), to: placeLettered(m[2]), cards: int(n)})
	}
	return steps, nil
}

func placeLettered(mark string) card.Place {
	if n, err := strconv.Atoi(mark); err == nil {
		return card.Place(n - 1)
	}
	if mark == "h" {
		return card.Out
	}
	return card.Work1 + card.Place(mark[0]-'a')
}
