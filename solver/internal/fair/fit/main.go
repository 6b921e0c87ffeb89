// Fit makes the fair player's two networks from nothing, by self-play, and writes
// them to the file that it is given. It gives the same bytes on every machine, with
// any number of cores.
//
// The rater learns by temporal differences: the chance that it gave one exit is
// moved towards the chances of the exits that followed, and at last the result. A
// beginner wins too seldom to learn from that alone, so at first it copies a rule
// of thumb, and a loss counts for something by how far it got.
//
// Play turns on the difference between exits of one search, so each line also has
// a rival: a good exit that was passed over. It is shown the same next cards and
// searched one line further, and the rater learns by how much the two differed.
//
// The guide learns to rank the positions on the line that a search chose above
// the others that the search met.
//
// The luck of the cards is far larger than the difference between two good lines,
// so the weights jitter. Games are therefore played by their running average,
// and what is written is the mean of that over the last quarter of the fit.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"

	"xparlor/game/spider"
)

func main() {
	log.SetFlags(0)
	games := flag.Int("games", allGames, "how many games to learn from")
	flag.Parse()
	if flag.NArg() != 1 || *games < 1 {
		log.Fatal("usage: fit [-games N] FILE")
	}
	s, result := newSchool(runtime.GOMAXPROCS(0)), new(blend)
	for s.played < *games {
		var won, played [len(variants)]int
		var p plan
		for end := min(s.played+reportEvery, *games); s.played < end; {
			p = planAt(s.played)
			s.holdTerm(p, term)
			for i, r := range s.records {
				kind := kindOf(s.played - term + i)
				played[kind]++
				if r.won {
					won[kind]++
				}
			}
		}
		fmt.Printf("%7d games; won, at %3d positions a line:", s.played, p.positions)
		for kind, name := range [...]string{"four suits", "two", "one", "Mini"} {
			fmt.Printf("  %s %.1f%%", name, 100*float64(won[kind])/float64(max(played[kind], 1)))
		}
		fmt.Println()
		if s.played >= *games*3/4 {
			result.add(&s.mind)
		}
	}
	if err := os.WriteFile(flag.Arg(0), result.mean().Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}

// reportEvery is the number of games to a line of progress, and to a mind in the blend.
const reportEvery = 4000

var variants = [...]spider.Variant{
	{Decks: 2, Piles: 10, Deals: 5, Suits: 4},
	{Decks: 2, Piles: 10, Deals: 5, Suits: 2},
	{Decks: 2, Piles: 10, Deals: 5, Suits: 1},
	{Decks: 1, Piles: 7, Deals: 4, Suits: 4},
}

// timetable is the order in which the variants come round. The hardest comes most.
var timetable = [...]int{0, 0, 1, 0, 0, 2, 0, 0, 1, 0, 0, 0, 1, 0, 0, 2, 0, 0, 1, 3}

func kindOf(game int) int { return timetable[game%len(timetable)] }
