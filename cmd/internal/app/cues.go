package app

import (
	"time"

	"xparlor/cmd/internal/desktop/sound"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/view"
)

const (
	dealSounds  = 52
	dealTime    = 400 * time.Millisecond // at the default speed
	longestDeal = 3 * time.Second
	chimeNotes  = 4
	chimeLength = 440 * time.Millisecond
)

// cueOf returns the sound of a change in a game with a voice.
func cueOf[P, M any](change play.Change[P, M], s view.Snapshot[P, M], voice sound.Voice, restsAt time.Time) sound.Cue {
	switch {
	case change.Arrived && s.Won && !s.Original:
		return sound.Cue{Voice: sound.Chime, Times: chimeNotes, Over: chimeLength}
	case !change.Begins() && voice == sound.Burst: // for as long as cards appear
		over := min(max(restsAt.Sub(s.Now), 0), longestDeal) + sound.BurstLength
		return sound.Cue{Voice: voice, Times: int(over / sound.BurstLength), Over: over}
	case !change.Begins():
		return sound.Cue{Voice: voice, Times: 1}
	case s.Moves > 0 || voice == sound.Pop: // nothing is dealt, but the first move should find a server
		return sound.Cue{}
	}
	return sound.Cue{Voice: voice, Times: dealSounds, Over: min(max(restsAt.Sub(s.Now), s.Pace(dealTime)), longestDeal)}
}
