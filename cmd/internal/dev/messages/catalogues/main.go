// Catalogues does the Makefile's work with translations, in the module's top folder.
//
//	catalogues template                 prints the gettext template of all messages
//	catalogues entries FOLDER GAME...   writes the games' desktop entries and AppStream metadata, translated
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"xparlor/cmd/internal/dev/messages"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/internal/words/language"
)

func main() {
	err := errors.New("usage: catalogues template, or catalogues entries FOLDER GAME")
	switch args := os.Args[1:]; {
	case len(args) == 1 && args[0] == "template":
		err = printTemplate()
	case len(args) > 2 && args[0] == "entries":
		err = writeEntries(args[1], args[2:])
	}
	if err != nil {
		log.Fatal(err)
	}
}

const header = `msgid ""
msgstr ""
"Project-Id-Version: xparlor\n"
"Content-Type: text/plain; charset=UTF-8\n"
`

func printTemplate() error {
	all, err := messages.All(".")
	quoted := func(text string) string {
		return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace(text) + `"`
	}
	fmt.Print(header)
	for _, m := range all {
		fmt.Printf("\n#: %s\n", strings.Join(m.Files, " "))
		if m.Context != "" {
			fmt.Printf("msgctxt %s\n", quoted(m.Context))
		}
		fmt.Printf("msgid %s\n", quoted(m.Text))
		if m.Plural == "" {
			fmt.Println(`msgstr ""`)
		} else {
			fmt.Printf("msgid_plural %s\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", quoted(m.Plural))
		}
	}
	return err
}

func writeEntries(folder string, games []string) error {
	translate := func(code string, e words.Entry) string { return language.Open(code).Translate(e, 1) }
	for _, game := range games {
		for from, to := range map[string]string{"cmd/*/*.desktop": "applications/xparlor-*.desktop", "cmd/*/*.metainfo.xml": "metainfo/xparlor.game.*.metainfo.xml"} {
			text, err := messages.Translated(strings.ReplaceAll(from, "*", game), language.Codes(), translate)
			to = filepath.Join(folder, strings.ReplaceAll(to, "*", game))
			if err := errors.Join(err, os.MkdirAll(filepath.Dir(to), 0o755), os.WriteFile(to, []byte(text), 0o644)); err != nil {
				return err
			}
		}
	}
	return nil
}
