package fair

import (
	"encoding/json"
	"sync"
)

// Calibration turns values into the chance that the player goes on to win at the
// default effort. It has a curve for each specialty and number of deals left.
type Calibration [specialties][Stages]Curve

// Stages is how many numbers of deals left are told apart: from none to five or more.
const Stages = 6

// Curve makes log-odds of a value. Its numbers are in units of 1/[One].
type Curve struct{ Shift, Slope, Bend int }

// CalibrationFile is the name of the calibration's file, which lies beside the weights.
const CalibrationFile = "chances.json"

// FittedCalibration returns the calibration that package fit made. The caller must not change it.
var FittedCalibration = sync.OnceValue(func() *Calibration {
	c := new(Calibration)
	data, err := files.ReadFile("weights/" + CalibrationFile)
	if err == nil {
		err = json.Unmarshal(data, c)
	}
	if err != nil {
		panic(err)
	}
	return c
})

// CurveOf returns the curve for a view.
func (c *Calibration) CurveOf(v *View) *Curve {
	return &c[SpecialtyOf(v.suits)][min(v.deals, Stages-1)]
}

// Percent returns the chance of a value. Only a game whose end is in sight gets 0 or 100.
func (c *Curve) Percent(value Value) int {
	switch value {
	case Won:
		return 100
	case Lost:
		return 0
	}
	x := int(value)
	logOdds := score(c.Shift + (c.Slope*x+c.Bend*max(x, 0))/One)
	return min(max((100*logOdds.chance()+certain/2)/certain, 1), 99)
}
