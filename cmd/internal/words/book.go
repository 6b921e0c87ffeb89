package words

// Book is the messages that differ between games of deals, which are won, and
// games of seeds, which are cleared.
type Book struct {
	// Of a start, by its number.
	Numbered, Unnumbered, Practising, Replaying, Number     Message
	GoTo, GoToEntry, GoToHelp, GoToTitle, GoToPrompt, Field Message
	NoSuch, Resume, Waits                                   Message

	Next, Kinds, LastWasHopeless                        Message
	Today, TodayHelp, IsTodays, WinnableOnly            Message
	Searching, NoneFound                                [4]Message // by grade, after that for any
	LightHelp, LightTip, BackHelp, CoachHelp, GradeHelp Message

	// The light. With a score, each has shorter wordings too.
	Unknown, Winnable, Lost, Won []Message

	WonIn, CannotWin, Hopeless, NoMistake, NoGoodPosition Message
	WentBackToMistake, WentBackToDoubt                    Message // with the move
	LostAt, Flawless, TryAgain, KeepsTheWin, FindTheWin   Message
	Costs, BehindPar                                      Message
	PlaysFromStart, PlayedFromStart                       Message
}

// Deals is the book of the card games.
var Deals = &Book{
	Numbered: Name("Deal %d"), Unnumbered: Name("Unnumbered deal"), Practising: Text("Practice, deal %d"), Replaying: Text("Replay, deal %d"), Number: Data("#%d"),
	GoTo: Text("Go to deal %d?"), GoToEntry: Text("Go to deal…"), GoToHelp: Text("go to a deal by its number"), GoToTitle: Text("Go to deal"),
	GoToPrompt: Text("Type a number from 1 to 2147483647."), Field: Text("Deal"),
	NoSuch: Text("There is no such deal."), Resume: Text("Take up deal %d"), Waits: Text("Your unfinished game waits in the menu."),

	WinnableOnly: Text("Winnable deals only"),
	Today:        Text("Today's deal"), TodayHelp: Text("the deal that everyone has today"), IsTodays: Text("You are playing today's deal."),
	Searching: [...]Message{Text("Looking for a deal that can be won."), Text("Looking for an easy deal."), Text("Looking for a medium deal."), Text("Looking for a hard deal.")},
	NoneFound: [...]Message{Text("Five seconds found no deal that can be won."), Text("Five seconds found no easy deal."),
		Text("Five seconds found no medium deal."), Text("Five seconds found no hard deal.")},
	LightHelp: Text("the light: can it still be won?"), LightTip: Text("Can it still be won? Asking is help."),
	Next: Text("Next deal"), Kinds: Text("Deals"), LastWasHopeless: Text("That last deal never could be won."),
	GradeHelp: Text("A deal that can be won is easy, medium or hard, by how often a player who looks a few moves ahead wins it. Choose one under New."),
	BackHelp:  Text("undo to the last position that can be won"),
	CoachHelp: Text("It is silent until you ask. Once it has helped with a deal, any win of that deal is assisted."),

	Unknown: []Message{Text("unknown")}, Winnable: []Message{Text("can be won")}, Lost: []Message{Text("cannot be won")}, Won: []Message{Text("won")},

	WonIn:          Text("You won in %v!"),
	CannotWin:      Text("This position cannot be won."),
	Hopeless:       Text("This deal never could be won."),
	NoMistake:      Text("No mistake so far: this position can be won."),
	NoGoodPosition: Text("The solver found no position of this game that can be won."),
	WentBackToMistake: Plural("Went back %d move, to where it can be won. The mistake was %v.",
		"Went back %d moves, to where it can be won. The mistake was %v."),
	WentBackToDoubt: Plural("Went back %d move, to where it can be won. No win was found after %v.",
		"Went back %d moves, to where it can be won. No win was found after %v."),
	LostAt: Text("The game was lost at move %d."), Flawless: Text("No mistake: every move kept a win in reach."),
	TryAgain: Text("This is practice. Make another move, and you will be told whether it keeps the win."), KeepsTheWin: Text("That keeps the win."),
	FindTheWin:     Text("Find a move that keeps the win."),
	Costs:          Plural("It makes the shortest win %d step longer.", "It makes the shortest win %d steps longer."),
	BehindPar:      Plural("That is %d step over par.", "That is %d steps over par."),
	PlaysFromStart: Text("Solvable."), PlayedFromStart: Text("Solvable."),
}

// Seeds is the book of X-Tiles.
var Seeds = &Book{
	Numbered: Name("Seed %d"), Unnumbered: Name("Unnumbered seed"), Practising: Text("Practice, seed %d"), Replaying: Text("Replay, seed %d"), Number: Data("#%d"),
	GoTo: Text("Go to seed %d?"), GoToEntry: Text("Go to seed…"), GoToHelp: Text("go to a seed by its number"), GoToTitle: Text("Go to seed"),
	GoToPrompt: Text("Type any whole number."), Field: Text("Seed"),
	NoSuch: Text("A seed is a whole number."), Resume: Text("Take up seed %d"), Waits: Text("Your unfinished board waits in the menu."),

	WinnableOnly: Text("Winnable seeds only"),
	Today:        Text("Today's seed"), TodayHelp: Text("the seed that everyone has today"), IsTodays: Text("You are playing today's seed."),
	Searching: [...]Message{Text("Looking for a seed that can be cleared."), Text("Looking for an easy seed."), Text("Looking for a medium seed."), Text("Looking for a hard seed.")},
	NoneFound: [...]Message{Text("Five seconds found no seed that can be cleared."), Text("Five seconds found no easy seed."),
		Text("Five seconds found no medium seed."), Text("Five seconds found no hard seed.")},
	LightHelp: Text("the light: can it still be cleared?"), LightTip: Text("Can it still be cleared? Asking is help."),
	Next: Text("Next seed"), Kinds: Text("Boards"), LastWasHopeless: Text("That last seed never could be cleared."),
	GradeHelp: Text("A board that can be cleared is easy, medium or hard, by how often a player who looks a few moves ahead clears it. Choose one under New."),
	BackHelp:  Text("undo to the last position that can be cleared"),
	CoachHelp: Text("It is silent until you ask. Once it has helped with a seed, any win of that seed is assisted."),

	Unknown:  []Message{Text("best %d, no clear found"), Text("best %d"), Data("%d")},
	Winnable: []Message{Text("best %d, clears"), Text("best %d"), Data("%d")},
	Lost:     []Message{Text("best %d, cannot clear"), Text("best %d"), Data("%d")},
	Won:      []Message{Text("cleared")},

	WonIn:          Text("Cleared in %v!"),
	CannotWin:      Text("This board cannot be cleared."),
	Hopeless:       Text("This seed never could be cleared."),
	NoMistake:      Text("No mistake so far: this position can be cleared."),
	NoGoodPosition: Text("The solver found no position of this game that can be cleared."),
	WentBackToMistake: Plural("Went back %d move, to where it can be cleared. The mistake was %v.",
		"Went back %d moves, to where it can be cleared. The mistake was %v."),
	WentBackToDoubt: Plural("Went back %d move, to where it can be cleared. No clear was found after %v.",
		"Went back %d moves, to where it can be cleared. No clear was found after %v."),
	LostAt: Text("The clear was lost at move %d."), Flawless: Text("No move lowered the best score in reach."),
	TryAgain:        Text("This is practice. Make another move, and you will be told whether the board can still be cleared."),
	FindTheWin:      Text("Find a move after which the board can still be cleared."),
	KeepsTheWin:     Text("The board can still be cleared."),
	Costs:           Plural("It costs %d point.", "It costs %d points."),
	BehindPar:       Plural("That is %d point short of par.", "That is %d points short of par."),
	PlaysFromStart:  Text("The solver plays from the start. Any key or click stops it."),
	PlayedFromStart: Text("The solver has finished. Undo and Redo step through its moves."),
}
