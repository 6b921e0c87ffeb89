//go:build completion

package app

import (
	"log"
	"os"

	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/setting/completion"
	"xparlor/game"
)

// Main, in this build, writes the shells' completion and plays nothing. Only a game's
// own command knows all its flags, and this way the installed one needs no flag for it.
//
//	go run -tags completion ./cmd/GAME FOLDER NAME...
func Main[P game.Position[P, M], M game.Move](g *Game[P, M]) {
	for _, name := range os.Args[2:] {
		c := completion.Command{Name: name, Flags: setting.NewOptions(g.Flags).Flags, TakesFiles: g.Operands != ""}
		if err := c.Write(os.Args[1]); err != nil {
			log.Fatal(err)
		}
	}
}
