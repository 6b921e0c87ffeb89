// Fit makes the fair player's networks, by self-play:
//
//	fit FOLDER NAME
//
// The names four, two and one are novice courses, and write FOLDER/NAME.bin. The first starts
// from nothing, and the others from its networks. Then finish-four and finish-two go on from
// those files with larger searches, and replace them. Each gives the same bytes on every machine,
// with any number of cores. The name chances writes the calibration of the networks
// that are built in, so it comes last.
//
// The rater learns by temporal differences: the chance that it gave one exit is
// moved towards the chances of the exits that followed, and at last the result. A
// beginner wins too seldom to learn from that alone, so at first it copies a rule
// of thumb, and a loss counts for something by how far it got.
//
// Play turns on the difference between exits of one search, so each line also has
// rivals: good exits that were passed over. All are shown the same next cards and
// searched one line further, and the rater learns by how much they differed. The dealer
// is a copy of the rater until a finishing course, and then learns in the same way from several packs.
//
// The guide learns to rank the positions on the line that a search chose above
// the others that the search met.
//
// The luck of the cards is far larger than the difference between two good lines,
// so the weights jitter. Games are therefore played by their running average,
// and what is written is the mean of that over the last quarter of the fit.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"xparlor/solver/internal/fair"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: fit FOLDER NAME")
	}
	if os.Args[2] == "chances" {
		if err := calibrate(os.Args[1]); err != nil {
			log.Fatal("fit: ", err)
		}
		return
	}
	i := slices.IndexFunc(courses, func(c course) bool { return c.name == os.Args[2] })
	if i < 0 {
		log.Fatalf("fit: no networks are named %q", os.Args[2])
	}
	if err := fit(os.Args[1], &courses[i]); err != nil {
		log.Fatal("fit: ", err)
	}
}

func fit(folder string, c *course) error {
	s, result := newSchool(c, runtime.GOMAXPROCS(0)), new(blend)
	if from, resumes := c.resumesFrom(); resumes {
		data, err := os.ReadFile(filepath.Join(folder, from.File()))
		if err != nil {
			return err
		}
		m, err := fair.Decode(data)
		if err != nil {
			return err
		}
		s.resume(m)
	}
	for s.played < c.games {
		won := 0
		for range c.reportEvery() / term {
			s.holdTerm(c.planAt(s.played), term)
			won += s.wins()
		}
		fmt.Printf("%v: %6d games, and %.1f%% of the last won\n", c.specialty, s.played, 100*float64(won)/float64(c.reportEvery()))
		if s.played >= c.games*3/4 {
			result.add(&s.networks)
		}
	}
	return os.WriteFile(filepath.Join(folder, c.specialty.File()), result.mean().Bytes(), 0o644)
}
