package bitmaps

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"

	"xparlor/game/card"
)

var usualSizes = []image.Point{{48, 66}, {56, 76}, {64, 88}, {71, 96}, {144, 198}}

func allCards() []card.Card {
	var all []card.Card
	for c := card.New(card.Ace, card.Clubs); c <= card.New(card.King, card.Spades); c++ {
		all = append(all, c)
	}
	return all
}

// allArt is every face, then every back.
func allArt(d *Deck) []Art {
	var all []Art
	for _, c := range allCards() {
		all = append(all, d.Face(c))
	}
	for design := range BackDesign(len(backs)) {
		all = append(all, d.Back(design))
	}
	return all
}

func TestBacksDifferInTheStripThatAFanShows(t *testing.T) {
	for _, size := range usualSizes {
		for style := TwoColor; style <= Reduced; style++ {
			d, pictures := NewDeck(size, style), distinct{}
			for design := classicBack; design <= starsBack; design++ {
				pictures.add(t, fmt.Sprint("back ", design, " at ", size), d.Back(design).Image(image.Pt(size.X, size.Y/8)).Pix)
			}
			if !slices.Equal(d.Back(starsBack+1), d.Back(classicBack)) {
				t.Error("an unknown design is not the classic one")
			}
		}
	}
}

func TestFacesDifferInTheCornerThatAFanShows(t *testing.T) {
	for _, size := range append([]image.Point{{20, 28}, {35, 48}}, usualSizes...) {
		corner := image.Pt(size.X*60/100, size.Y*22/100)
		if size.X < minFullWidth {
			corner = size
		}
		d, pictures := NewDeck(size, TwoColor), distinct{}
		for _, c := range allCards() {
			pictures.add(t, fmt.Sprint(c, " at ", size), d.Face(c).Image(corner).Pix)
		}
	}
}

func TestIndexLiesWhollyInTheCorner(t *testing.T) {
	for width := minFullWidth; width <= 150; width++ {
		size := image.Pt(width, width*27/20)
		corner := image.Rect(0, 0, round(0.6*float64(size.X)), round(0.22*float64(size.Y)))
		face := NewDeck(size, TwoColor).Face(card.New(10, card.Hearts))
		// The rank and the pip are printed last, each upright and then turned.
		for _, l := range []Layer{face[len(face)-4], face[len(face)-2]} {
			if box := l.Mask.Rect.Add(l.At); !box.In(corner) {
				t.Errorf("at %v the index covers %v, outside %v", size, box, corner)
			}
		}
	}
}

func TestPipsCountTheRank(t *testing.T) {
	const blankAndIndexLayers = 2 + 4
	for _, size := range usualSizes {
		d := NewDeck(size, TwoColor)
		for _, c := range allCards()[:40] {
			if pips := len(d.Face(c)) - blankAndIndexLayers; pips != int(c.Rank()) {
				t.Errorf("%v at %v has %d pips", c, size, pips)
			}
		}
	}
}

func TestCardsStayInTheirBox(t *testing.T) {
	sizes := []image.Point{{0, 0}, {-3, 5}, {1, 1}, {200, 3}, {3, 200}, {40, 12}, {90, 60}, {40, 160}, {400, 550}}
	for width := 2; width <= 75; width++ {
		sizes = append(sizes, image.Pt(width, width*11/8))
	}
	for i, size := range sizes {
		d := NewDeck(size, DeckStyle(i%3))
		for _, art := range append(allArt(d), d.Face(card.None), artOf(d.Outline()), artOf(d.Emblem(card.Clubs))) {
			checkInside(t, fmt.Sprint("a card of ", size), art, size)
		}
	}
}

func TestCardsAreOpaqueWithClearCorners(t *testing.T) {
	size := image.Pt(71, 96)
	d := NewDeck(size, TwoColor)
	for i, art := range allArt(d) {
		img := art.Image(size)
		if art[0].Mask != d.Body() || img.RGBAAt(0, 0).A != 0 || !img.SubImage(img.Rect.Inset(2)).(*image.RGBA).Opaque() {
			t.Errorf("picture %d does not have the shape of Body", i)
		}
	}
}

// The first frame may send every mask of a deck to the server.
func TestMasksFitTheByteBudget(t *testing.T) {
	for size, budget := range map[image.Point]int{{64, 88}: 190_000, {165, 230}: 1_200_000} {
		d := NewDeck(size, FourColor)
		shadow := image.NewAlpha(d.box().Inset(-max(size.X/28, 2))) // as large as the games draw it
		layers := slices.Concat(d.Back(webBack), artOf(d.Outline()), artOf(shadow))
		for _, c := range allCards() {
			layers = append(layers, d.Face(c)...)
		}
		seen, bytes := map[*image.Alpha]bool{}, 0
		for _, l := range layers {
			if !seen[l.Mask] {
				const header = 16
				seen[l.Mask] = true
				bytes += header + (l.Mask.Rect.Dx()+3)&^3*l.Mask.Rect.Dy() // X pads rows to four bytes
			}
		}
		t.Logf("%v: %d masks, %d bytes", size, len(seen), bytes)
		if bytes > budget {
			t.Errorf("at %v the masks take %d bytes, over %d", size, bytes, budget)
		}
	}
}

// Colour is no help here: a pixel is either dark or light.
func TestCourtsAreDifferentPeopleInAFan(t *testing.T) {
	for _, size := range usualSizes {
		d, courts := NewDeck(size, Reduced), allCards()[40:]
		head := image.Rect(size.X*55/100, 0, size.X, size.Y/4)
		for i, a := range courts {
			for _, b := range courts[:i] {
				p, q, different := d.Face(a).Image(head.Max), d.Face(b).Image(head.Max), 0
				for y := range head.Max.Y {
					for x := head.Min.X; x < head.Max.X; x++ {
						if (p.RGBAAt(x, y).G < 0x80) != (q.RGBAAt(x, y).G < 0x80) {
							different++
						}
					}
				}
				if different < head.Dx()*head.Dy()/10 {
					t.Errorf("at %v the heads of %v and %v differ in only %d pixels", size, a, b, different)
				}
			}
		}
	}
}

func TestFiguresAreTheSameAtBothEnds(t *testing.T) {
	for _, size := range usualSizes {
		d := NewDeck(size, TwoColor)
		for _, c := range allCards()[40:] {
			img := d.Face(c).Image(size)
			for y := size.Y / 8; y < size.Y*2/5; y++ {
				for x := size.X * 3 / 5; x < size.X*17/20; x++ {
					a, b := img.RGBAAt(x, y), img.RGBAAt(size.X-1-x, size.Y-1-y)
					if max(a.G, b.G)-min(a.G, b.G) > 8 {
						t.Fatalf("%v at %v is %v at %d, %d, and %v opposite", c, size, a, x, y, b)
					}
				}
			}
		}
	}
}

func TestReducedDeckUsesThreeColors(t *testing.T) {
	allowed := []color.NRGBA{{0, 0, 0, 0xff}, {0xff, 0xff, 0xff, 0xff}, {0xcc, 0, 0, 0xff}}
	for _, size := range []image.Point{{20, 28}, {71, 96}} {
		for _, l := range slices.Concat(allArt(NewDeck(size, Reduced))...) {
			if !slices.Contains(allowed, l.Color) {
				t.Fatalf("at %v a layer is %v", size, l.Color)
			}
		}
	}
}

func TestFourColorDeckHasAColorForEachSuit(t *testing.T) {
	d, colors := NewDeck(image.Pt(48, 66), FourColor), map[color.NRGBA]bool{}
	for _, ace := range allCards()[:4] {
		face := d.Face(ace)
		colors[face[len(face)-1].Color] = true
	}
	if len(colors) != 4 {
		t.Errorf("the suits' colours are %v", colors)
	}
}

func BenchmarkFaces(b *testing.B) {
	cards := allCards()
	for _, size := range []image.Point{{64, 88}, {165, 230}, {340, 474}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				d := NewDeck(size, TwoColor)
				for _, c := range cards {
					d.Face(c)
				}
			}
		})
	}
}
