package words

// Book is the messages that differ between games of deals, which are won, and
// games of seeds, which are cleared.
type Book struct {
	// Of a start, by its number.
	Numbered, Unnumbered, Practising, Replaying, Number     string
	GoTo, GoToEntry, GoToHelp, GoToTitle, GoToPrompt, Field string
	NoSuch, Resume, Waits                                   string

	Today, TodayHelp, IsTodays, WinnableOnly string
	Searching, NoneFound                     [4]string // by grade, after that for any
	LightHelp, BackHelp, CoachHelp           string

	// The light. With a score, each has shorter wordings too.
	Unknown, Winnable, Lost, Won []string

	WonIn, CannotWin, Hopeless, NoMistake, NoGoodPosition string
	WentBackToMistake, WentBackToDoubt                    Plural // with the move
	LostAt, Flawless, TryAgain, KeepsTheWin               string
	Costs, BehindPar                                      Plural
	PlaysFromStart, PlayedFromStart                       string
}

// Deals is the book of the card games.
var Deals = &Book{
	Numbered: "Deal %d", Unnumbered: "Unnumbered deal", Practising: "Practice, deal %d", Replaying: "Replay, deal %d", Number: "#%d",
	GoTo: "Go to deal %d?", GoToEntry: "Go to deal…", GoToHelp: "go to a deal by its number", GoToTitle: "Go to deal",
	GoToPrompt: "Type a number from 1 to 2147483647.", Field: "Deal",
	NoSuch: "There is no such deal.", Resume: "Take up deal %d", Waits: "Your unfinished game waits in the menu.",

	WinnableOnly: "Winnable deals only",
	Today:        "Today's deal", TodayHelp: "the deal that everyone has today", IsTodays: "You are playing today's deal.",
	Searching: [...]string{"Looking for a deal that can be won.", "Looking for an easy deal.", "Looking for a medium deal.", "Looking for a hard deal."},
	NoneFound: [...]string{"Five seconds found no deal that can be won.", "Five seconds found no easy deal.",
		"Five seconds found no medium deal.", "Five seconds found no hard deal."},
	LightHelp: "the light: can it still be won?",
	BackHelp:  "undo to the last position that can be won",
	CoachHelp: "It is silent until you ask. Once it has helped with a deal, any win of that deal is assisted. " +
		"The menu can limit new games to those that the solver has won.",

	Unknown: []string{"unknown"}, Winnable: []string{"can be won"}, Lost: []string{"cannot be won"}, Won: []string{"won"},

	WonIn:          "You won in %s!",
	CannotWin:      "This position cannot be won.",
	Hopeless:       "This deal never could be won.",
	NoMistake:      "No mistake so far: this position can be won.",
	NoGoodPosition: "The solver found no position of this game that can be won.",
	WentBackToMistake: Plural{"Went back %d move, to where it can be won. The mistake was %s.",
		"Went back %d moves, to where it can be won. The mistake was %s."},
	WentBackToDoubt: Plural{"Went back %d move, to where it can be won. No win was found after %s.",
		"Went back %d moves, to where it can be won. No win was found after %s."},
	LostAt: "The game was lost at move %d.", Flawless: "No mistake: every move kept a win in reach.",
	TryAgain: "This is practice. Make another move, and you will be told whether it keeps the win.", KeepsTheWin: "That keeps the win.",
	Costs:          Plural{"It makes the shortest win %d step longer.", "It makes the shortest win %d steps longer."},
	BehindPar:      Plural{"That is %d step over par.", "That is %d steps over par."},
	PlaysFromStart: "Solvable.", PlayedFromStart: "Solvable.",
}

// Seeds is the book of X-Tiles.
var Seeds = &Book{
	Numbered: "Seed %d", Unnumbered: "Unnumbered seed", Practising: "Practice, seed %d", Replaying: "Replay, seed %d", Number: "#%d",
	GoTo: "Go to seed %d?", GoToEntry: "Go to seed…", GoToHelp: "go to a seed by its number", GoToTitle: "Go to seed",
	GoToPrompt: "Type any whole number.", Field: "Seed",
	NoSuch: "A seed is a whole number.", Resume: "Take up seed %d", Waits: "Your unfinished board waits in the menu.",

	WinnableOnly: "Winnable seeds only",
	Today:        "Today's seed", TodayHelp: "the seed that everyone has today", IsTodays: "You are playing today's seed.",
	Searching: [...]string{"Looking for a seed that can be cleared.", "Looking for an easy seed.", "Looking for a medium seed.", "Looking for a hard seed."},
	NoneFound: [...]string{"Five seconds found no seed that can be cleared.", "Five seconds found no easy seed.",
		"Five seconds found no medium seed.", "Five seconds found no hard seed."},
	LightHelp: "the light: can it still be cleared?",
	BackHelp:  "undo to the last position that can be cleared",
	CoachHelp: "It is silent until you ask. Once it has helped with a seed, any win of that seed is assisted. " +
		"The menu can limit new games to those that the solver has cleared.",

	Unknown:  []string{"best {score}, no clear found", "best {score}", "{score}"},
	Winnable: []string{"best {score}, clears", "best {score}", "{score}"},
	Lost:     []string{"best {score}, cannot clear", "best {score}", "{score}"},
	Won:      []string{"cleared"},

	WonIn:          "Cleared in %s!",
	CannotWin:      "This board cannot be cleared.",
	Hopeless:       "This seed never could be cleared.",
	NoMistake:      "No mistake so far: this position can be cleared.",
	NoGoodPosition: "The solver found no position of this game that can be cleared.",
	WentBackToMistake: Plural{"Went back %d move, to where it can be cleared. The mistake was %s.",
		"Went back %d moves, to where it can be cleared. The mistake was %s."},
	WentBackToDoubt: Plural{"Went back %d move, to where it can be cleared. No clear was found after %s.",
		"Went back %d moves, to where it can be cleared. No clear was found after %s."},
	LostAt: "The clear was lost at move %d.", Flawless: "No move lowered the best score in reach.",
	TryAgain:        "This is practice. Make another move, and you will be told whether the board can still be cleared.",
	KeepsTheWin:     "The board can still be cleared.",
	Costs:           Plural{"It costs %d point.", "It costs %d points."},
	BehindPar:       Plural{"That is %d point short of par.", "That is %d points short of par."},
	PlaysFromStart:  "The solver plays from the start. Any key or click stops it.",
	PlayedFromStart: "The solver has finished. Undo and Redo step through its moves.",
}
