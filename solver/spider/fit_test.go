package spider

import (
	"os"
	"testing"
)

func TestFitterLearns(t *testing.T) {
	c := quickCourse()
	c.plan.budget, c.plan.weights, c.position, c.pairs = 50, weights{anyRun: guess[anyRun]}, mini.Deal, 320
	if before, after := c.meanLoss(c.plan.weights, 100), c.meanLoss(c.fit(), 100); after >= before {
		t.Errorf("the loss went from %.1f to %.1f", before, after)
	}
}

func TestFitterNamesEachWeightRightly(t *testing.T) {
	if want, err := os.ReadFile("fitted.go"); err != nil || fittedSource() != string(want) {
		t.Errorf("%v: the weights in use would be written as\n%s", err, fittedSource())
	}
}
