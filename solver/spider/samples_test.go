package spider

import (
	"fmt"
	"strings"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
)

// plspiderGame returns a game as Alex Robinson's plspider numbers them.
func plspiderGame(t failer, n game.Deal) spider.Position {
	var deck card.Pile
	for range 2 {
		for _, suit := range []card.Suit{card.Clubs, card.Spades, card.Hearts, card.Diamonds} {
			for r := card.Ace; r <= card.King; r++ {
				deck = append(deck, card.New(r, suit))
			}
		}
	}
	hidden, rest := card.Shuffle(deck, uint32(n)).DealRows([]int{5, 4, 4, 5, 4, 4, 5, 4, 4, 5})
	var text strings.Builder
	fmt.Fprintf(&text, "Pack:%v", rest[len(hidden):])
	for i, pile := range hidden {
		text.WriteString("\n:")
		for _, c := range pile {
			fmt.Fprintf(&text, " <%v>", c)
		}
		fmt.Fprintf(&text, " %v", rest[i])
	}
	return parse(t, text.String())
}
