package playtest

import (
	"testing"

	"xparlor/game"
)

type tests[P game.Position[P, M], M game.Move] map[string]func(*testing.T, Subject[P, M])

func (all tests[P, M]) run(t *testing.T, prefix string, s Subject[P, M], parallel bool) {
	for name, test := range all {
		t.Run(prefix+name, func(t *testing.T) {
			if parallel {
				t.Parallel()
			}
			test(t, s)
		})
	}
}

// Test runs the tests that play the real program on an X server.
func Test[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	tests[P, M]{
		"JSON": testJSON[P, M], "Bot": testBot[P, M], "HintFlag": testHintFlag[P, M], "Transcripts": testTranscripts[P, M], "TypedFiles": testTypedFiles[P, M], "ManPage": testManPage[P, M], "Interrupt": testInterrupt[P, M],
		"Win": testWin[P, M], "Coach": testCoach[P, M], "Keyboards": testKeyboards[P, M], "Depths": testDepths[P, M],
		"Cookies": testCookies[P, M], "BadServers": testBadServers[P, M], "NoManager": testNoManager[P, M], "Sizes": testSizes[P, M],
		"Resources": testResources[P, M], "Monitors": testMonitors[P, M], "Hints": testHints[P, M], "Protocols": testProtocols[P, M],
		"Xrm": testXrm[P, M], "ColdStart": testColdStart[P, M], "Wire": testWire[P, M], "SlowLink": testSlowLink[P, M],
		"Kills": testKills[P, M], "Signals": testSignals[P, M], "TwoWindows": testTwoWindows[P, M], "Unwritable": testUnwritable[P, M],
		"WindowMonkey": testWindowMonkey[P, M], "Switching": testSwitching[P, M], "Review": testReview[P, M], "Clipboard": testClipboard[P, M],
		"CopyOutlastsTheGame": testCopyOutlastsTheGame[P, M],
		"OtherGames":          testOtherGames[P, M], "FirstStart": testFirstStart[P, M], "Week": testWeek[P, M], "MistakeComesBack": testMistakeComesBack[P, M],
	}.run(t, "", s, true)
	tests[P, M]{
		"Win": testWin[P, M], "NoManager": testNoManager[P, M], "Sizes": testSizes[P, M], "Wire": testWire[P, M],
		"WindowMonkey": testWindowMonkey[P, M],
	}.run(t, "Original/", s.InOriginal(), true)
}

// TestAlone runs the tests that need no X server. They change the environment, so they cannot run beside others.
func TestAlone[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	tests[P, M]{
		"OneBar": testOneBar[P, M], "Tooltips": testTooltips[P, M], "Chooser": testChooser[P, M], "NoticeTakesClicks": testNoticeTakesClicks[P, M],
		"Hopeless": testHopeless[P, M], "LongPress": testLongPress[P, M],
		"Speech":   testSpeech[P, M],
		"Counting": testCounting[P, M], "Slip": testSlip[P, M], "Practice": testPractice[P, M], "Coaching": testCoaching[P, M],
		"PlayOn": testPlayOn[P, M], "Winnable": testWinnable[P, M], "NoWinnable": testNoWinnable[P, M], "Haste": testHaste[P, M],
		"Idle": testIdle[P, M], "GivingUp": testGivingUp[P, M], "Stranded": testStranded[P, M], "Unsaved": testUnsaved[P, M],
		"Locked": testLocked[P, M], "SettingsFile": testSettingsFile[P, M], "Clock": testClock[P, M], "LightLeftOn": testLightLeftOn[P, M],
		"Numbers": testNumbers[P, M], "Unchecked": testUnchecked[P, M], "WinByOutline": testWinByOutline[P, M], "OutlineInBothLooks": testOutlineInBothLooks[P, M],
		"EveryIntent": testEveryIntent[P, M], "PseudoLanguage": testPseudoLanguage[P, M], "MonkeyReplays": testMonkeyReplays[P, M], "Damage": testDamage[P, M],
		"Formats": testFormats[P, M], "LongGame": testLongGame[P, M], "Monkey": testMonkey[P, M], "TryingAgain": testTryingAgain[P, M],
		"PastGames": testPastGames[P, M], "GradedDeals": testGradedDeals[P, M], "Streaks": testStreaks[P, M], "TodayCostsNothing": testTodayCostsNothing[P, M],
		"HelpBelongsToTheDeal": testHelpBelongsToTheDeal[P, M], "Replays": testReplays[P, M], "WholeResults": testWholeResults[P, M], "NoStartOverwrites": testNoStartOverwrites[P, M],
		"Shelf": testShelf[P, M], "Pasting": testPasting[P, M], "Pause": testPause[P, M], "LongReview": testLongReview[P, M],
		"Welcome": testWelcome[P, M], "Finale": testFinale[P, M], "ReviewSize": testReviewSize[P, M], "DismissedHint": testDismissedHint[P, M],
		"LastingResult": testLastingResult[P, M], "WholeLabels": testWholeLabels[P, M], "MenuStates": testMenuStates[P, M], "Statistics": testStatistics[P, M],
		"BareReview": testBareReview[P, M], "Puzzles": testPuzzles[P, M], "Lines": testLines[P, M], "Progress": testProgress[P, M],
	}.run(t, "", s, false)
	tests[P, M]{
		"Speech":            testSpeech[P, M],
		"NoticeTakesClicks": testNoticeTakesClicks[P, M],
		"WinByOutline":      testWinByOutline[P, M], "PseudoLanguage": testPseudoLanguage[P, M], "TryingAgain": testTryingAgain[P, M], "Counting": testCounting[P, M],
		"Coaching": testCoaching[P, M], "PlayOn": testPlayOn[P, M], "Idle": testIdle[P, M], "Monkey": testMonkey[P, M],
		"WholeLabels": testWholeLabels[P, M], "Statistics": testStatistics[P, M], "BareReview": testBareReview[P, M],
	}.run(t, "Original/", s.InOriginal(), false)
	tests[P, M]{"ChoosingALanguage": testChoosingALanguage[P, M], "SameInEveryLocale": testSameInEveryLocale[P, M]}.run(t, "", s, false)
	for prefix, s := range map[string]Subject[P, M]{"": s, "Original/": s.InOriginal()} {
		tests[P, M]{"TranslationsFit": testTranslationsFit[P, M], "Letters": testLetters[P, M]}.run(t, prefix, s, false)
	}
}
