package words

// Moves counts moves.
var Moves = Counted("%d move", "%d moves")

// Peeked goes with all that the solver says in a game with hidden cards.
var Peeked = Text("The solver has seen the hidden cards.")

// NoneYet stands for a figure that no game has given so far.
var NoneYet = Text("none yet")

// Grades are the names of the grades of a deal.
var Grades = []Message{Name("any"), Name("easy"), Name("medium"), Name("hard")}

// Streak returns a streak, which is negative for losses, as in "3 won".
func Streak(length int) Message {
	switch {
	case length > 0:
		return Plural("%d won", "%d won").With(length)
	case length < 0:
		return Plural("%d lost", "%d lost").With(-length)
	}
	return Text("none")
}

// YesNo returns a switch's value, for a form.
func YesNo(on bool) Message {
	if on {
		return Name("yes")
	}
	return Name("no")
}

// InEnglish returns the names of a setting's values as flags and files have them.
func InEnglish(names []Message) (all []string) {
	for _, name := range names {
		all = append(all, name.English())
	}
	return all
}
