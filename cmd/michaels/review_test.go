package main

import (
	"cmp"
	"regexp"
	"strconv"
	"testing"
)

func TestReviewsAgreeWithANaiveSearch(t *testing.T) {
	subject.TestReviews(t, subject.Late(t, 8, 30), nil, nil)
}

func TestReasonsComeTrue(t *testing.T) {
	h, told := subject.Winning(t), 0
	for i := range h.Cursor() {
		parts := regexp.MustCompile(`^It uncovers (\S+), which (?:(\d+) moves later )?takes (\S+)(?: next)?\.$`).FindStringSubmatch(reason(h.At(i), h.Moves()[i:]))
		if parts != nil {
			later, _ := strconv.Atoi(cmp.Or(parts[2], "1"))
			got := describe(h.At(i+later), h.Moves()[i+later])
			expect(t, got == parts[3]+" onto "+parts[1], "%q, but that move is %s", parts[0], got)
			told++
		}
	}
	expect(t, told > 10, "only %d reasons named a card", told)
}
