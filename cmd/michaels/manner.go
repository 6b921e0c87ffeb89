package main

import (
	"time"

	"xparlor/cmd/internal/desktop/sound"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/table"
)

// manner is how the table lies and behaves in a look.
type manner struct {
	plan   func(view.Surroundings) plan
	motion func(view.Surroundings) table.Motion
	help   func() ui.Intent
	// scoreWait is how long the player is asked to wait while the score is added up.
	scoreWait time.Duration
	// hasPlaces says that an empty pile shows, and takes clicks. After a win such piles make way for the result.
	hasPlaces bool
}

var manners = view.ByLook[*manner]{
	Modern: &manner{plan: func(s view.Surroundings) plan { return modernPlan(s.Size, s.Zoom) }, motion: cards.ModernMotion,
		help: func() ui.Intent { return view.ShowHelp }, hasPlaces: true},
	Original: &manner{plan: func(view.Surroundings) plan { return originalPlan }, motion: oneAtATime,
		help: func() ui.Intent { return view.Show{Dialog: helpScreen()} }, scoreWait: 500 * time.Millisecond},
}

// oneAtATime has each card appear for the length of its noise. As the original's manual
// says, they are a little quicker with the sound off.
func oneAtATime(s view.Surroundings) table.Motion {
	each := s.Pace(sound.BurstLength)
	if !s.Options.Sound.On() {
		each = each * 3 / 4
	}
	return table.Motion{Apart: each, Deal: 52 * each}
}
