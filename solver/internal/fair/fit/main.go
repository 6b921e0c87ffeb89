// Fit makes the fair player's two networks from nothing, by self-play, and writes
// them to the file that it is given. It uses one core, and gives the same bytes on
// every machine.
//
// The rater learns by temporal differences: the chance that it gave one exit is
// moved towards the chances of the exits that followed, and at last the result. A
// beginner wins too seldom to learn from that alone, so at first it copies a rule
// of thumb, and a loss counts for something by how far it got.
//
// The guide learns to rank the positions on the line that a search chose above
// the others that the search met.
//
// The luck of the cards is far larger than the difference between two good lines,
// so the weights jitter. Games are therefore played by their running average,
// which is also what is written.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"xparlor/game/spider"
)

func main() {
	log.SetFlags(0)
	games := flag.Int("games", 200_000, "how many games to learn from")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: fit [-games N] FILE")
	}
	s := newSchool()
	for s.played < *games {
		var won, played [len(variants)]int
		for range min(reportEvery, *games-s.played) {
			kind := timetable[s.played%len(timetable)]
			played[kind]++
			if s.learnFrom(variants[kind]) {
				won[kind]++
			}
		}
		fmt.Printf("%7d games; won, at %3d positions a line:", s.played, s.positions())
		for kind, name := range [...]string{"four suits", "two", "one", "Mini"} {
			fmt.Printf("  %s %.1f%%", name, 100*float64(won[kind])/float64(max(played[kind], 1)))
		}
		fmt.Println()
	}
	if err := os.WriteFile(flag.Arg(0), s.mind.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}

// reportEvery is the number of games to a line of progress.
const reportEvery = 20_000

var variants = [...]spider.Variant{
	{Decks: 2, Piles: 10, Deals: 5, Suits: 4},
	{Decks: 2, Piles: 10, Deals: 5, Suits: 2},
	{Decks: 2, Piles: 10, Deals: 5, Suits: 1},
	{Decks: 1, Piles: 7, Deals: 4, Suits: 4},
}

// timetable is the order in which the variants come round. The hardest comes most.
var timetable = [...]int{0, 0, 1, 0, 0, 2, 0, 0, 1, 0, 0, 0, 1, 0, 0, 2, 0, 0, 1, 3}
