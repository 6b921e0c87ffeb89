// Fit writes the weights that order the Seahaven search to FOLDER/fitted.go:
//
//	fit FOLDER
package main

import (
	"log"
	"os"

	"xparlor/solver/seahaven"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: fit FOLDER")
	}
	source, err := seahaven.Fit()
	if err == nil {
		err = os.WriteFile(os.Args[1]+"/fitted.go", []byte(source), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
