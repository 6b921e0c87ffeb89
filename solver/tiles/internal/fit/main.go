// Fit makes the weights of X-Tiles' networks from seeded boards:
//
//	fit FOLDER NAME...
//
// It writes FOLDER/NAME.bin for each name, side by side. The network named five
// starts from random weights. The others, four, few, many and clearing, start from
// FOLDER/five.bin.
//
// A player takes the move that the network rates best. Each board of its game gets a
// target from the ratings of the boards that follow, and in the end from the result:
// that is temporal-difference learning. The boards have seeds from 2^20 up, and no
// figure is taken on those.
//
// Each network is fitted on one core, so runs on amd64 with AVX2 give the same files.
package main

import (
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"

	"xparlor/solver/tiles/internal/rating"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: fit FOLDER NAME...")
	}
	var fits sync.WaitGroup
	for _, name := range os.Args[2:] {
		c, ok := courses[name]
		if !ok {
			log.Fatalf("fit: no network is named %q", name)
		}
		fits.Go(func() {
			if err := fit(os.Args[1], name, c); err != nil {
				log.Fatal("fit: ", err)
			}
		})
	}
	fits.Wait()
}

func fit(folder, name string, c *course) error {
	random := rand.New(rand.NewPCG(uint64(c.model), 0))
	w := randomWeights(random)
	if c.model != rating.FiveColors {
		data, err := os.ReadFile(filepath.Join(folder, rating.FiveColors.File()))
		if err != nil {
			return err
		}
		five, err := rating.Decode(data)
		if err != nil {
			return err
		}
		w = weightsOf(five)
	}
	data, err := c.run(w, random, log.New(os.Stdout, name+": ", 0)).Encode()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, c.model.File()), data, 0o644)
}
