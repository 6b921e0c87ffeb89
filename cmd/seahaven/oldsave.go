package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/script"
	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/seahaven"
)

// inherit reads the record and the deal that the 1991 program left, if it did.
func inherit() (play.Totals, *position, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return play.Totals{}, nil, nil
	}
	path := filepath.Join(home, ".seahavensave")
	f, err := os.Open(path)
	if err != nil {
		if errors.Is(err, fs.ErrNotExist) {
			err = nil
		}
		return play.Totals{}, nil, script.InFile(path, err)
	}
	defer f.Close()
	stats, deal, err := readOldSave(f)
	return stats, deal, script.InFile(path, err)
}

// readOldSave returns the record even if the deal after it is damaged.
func readOldSave(r io.Reader) (play.Totals, *position, error) {
	text, err := game.ReadText(r)
	if err != nil {
		return play.Totals{}, nil, err
	}
	lines := text.Content()
	if len(lines) == 0 {
		return play.Totals{}, nil, errors.New("the file is empty")
	}
	n, ok := counts(lines[0], 6)
	if !ok {
		return play.Totals{}, nil, lines[0].Errorf("not the six numbers of a record")
	}
	stats := play.Totals{Wins: n[0], Losses: n[1], Streak: n[2], LongestWinning: n[3], LongestLosing: n[4]}
	if lastWon := n[5] != 0; !lastWon {
		stats.Streak = -stats.Streak
	}
	deal, err := readOldDeal(lines[1:])
	if err != nil {
		return stats, nil, game.Errorf("only the record is taken over: %w", err)
	}
	return stats, &deal, nil
}

func readOldDeal(lines []game.Line) (position, error) {
	var deck card.Pile
	for _, l := range lines {
		n, ok := counts(l, 2)
		if !ok || n[0] >= len(homeOrder) || n[1] >= int(card.King) {
			return position{}, l.Errorf("not a suit from 0 to 3 and a rank from 0 to 12")
		}
		c := card.New(card.Ace+card.Rank(n[1]), homeOrder[n[0]])
		if slices.Contains(deck, c) {
			return position{}, l.Errorf("%v is doubled", c)
		}
		deck = append(deck, c)
	}
	return seahaven.Lay(deck)
}

func counts(l game.Line, want int) (numbers []int, ok bool) {
	for word := range strings.FieldsSeq(l.Text) {
		n, err := strconv.ParseUint(word, 10, 30)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, int(n))
	}
	return numbers, len(numbers) == want
}
