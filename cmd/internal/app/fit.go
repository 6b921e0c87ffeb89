//go:build fit

package app

import (
	"context"
	"log"
	"os"
	"strconv"

	"xparlor/game"
)

// Main, in this build, fits the game's grades to so many deals, and writes FOLDER/scale.go.
//
//	go run -tags fit ./cmd/GAME FOLDER DEALS
func Main[P game.Position[P, M], M game.Move](g *Game[P, M]) {
	const first = 1_000_001 // no figure is reported for deals this high
	deals, err := strconv.Atoi(os.Args[len(os.Args)-1])
	if len(os.Args) != 3 || err != nil || deals < 1 {
		log.Fatal("usage: GAME FOLDER DEALS")
	}
	source := g.Grades.Fit(context.Background(), g.WinnableStarts(first, deals))
	if err := os.WriteFile(os.Args[1]+"/scale.go", []byte(source), 0o644); err != nil {
		log.Fatal(err)
	}
}
