package shell

import (
	"image"
	"math"

	"golang.org/x/image/draw"

	"xparlor/cmd/internal/ui"
	"xparlor/x11/scene"
)

// fit is how a picture of true pixels lies in a window: magnified by a whole
// number or else shrunk, and centred.
type fit struct {
	factor float64
	area   image.Rectangle
}

func fitOf(design, window image.Point) fit {
	factor := min(float64(window.X)/float64(design.X), float64(window.Y)/float64(design.Y))
	if factor > 1 {
		factor = math.Floor(factor)
	}
	size := ui.ScaledSize(design, factor)
	return fit{factor, ui.Centered(image.Rectangle{Max: window}, size.X, size.Y)}
}

// Outward returns where the middle of a pixel of a design lies in a window that shows it.
func Outward(p, design, window image.Point) image.Point {
	f := fitOf(design, window)
	return f.area.Min.Add(image.Pt(int((float64(p.X)+0.5)*f.factor), int((float64(p.Y)+0.5)*f.factor)))
}

func (f fit) inward(p image.Point) image.Point {
	along := func(n int) int { return int(math.Floor((float64(n) + 0.5) / f.factor)) }
	return image.Pt(along(p.X-f.area.Min.X), along(p.Y-f.area.Min.Y))
}

func (f fit) point(p image.Point) image.Point {
	return image.Pt(int(math.Round(float64(p.X)*f.factor)), int(math.Round(float64(p.Y)*f.factor)))
}

// box never lets a line vanish.
func (f fit) box(r image.Rectangle) image.Rectangle {
	from, to := f.point(r.Min), f.point(r.Max)
	return image.Rectangle{from, image.Pt(max(to.X, from.X+1), max(to.Y, from.Y+1))}
}

func (f fit) scaler() draw.Scaler {
	if f.factor < 1 {
		return draw.BiLinear
	}
	return draw.NearestNeighbor
}

// Finer has art that gains detail when it is magnified.
type Finer interface {
	// Magnified returns a mask drawn afresh at some times its size, or nil if it is true pixels.
	Magnified(mask *image.Alpha, times int) *image.Alpha
}

// lens redraws scenes of true pixels for a fit, item by item, so that a drag
// still costs only what moves.
type lens struct {
	fit
	finer    Finer
	out      scene.Scene
	masks    ui.Memo[*image.Alpha, *image.Alpha]
	sprites  ui.Memo[*scene.Sprite, *scene.Sprite]
	pictures ui.Memo[placedPicture, *image.RGBA]
}

type placedPicture struct {
	picture *image.RGBA
	origin  image.Point
}

// The most art that a lens keeps: some fonts' worth of masks, and two decks of sprites.
const lensMasks, lensSprites = 3000, 200

func (l *lens) show(s scene.Scene, f fit, window image.Point, stage Stage) scene.Scene {
	if l.factor != f.factor {
		*l = lens{}
		l.masks.Limit, l.sprites.Limit = lensMasks, lensSprites
	}
	l.fit, l.finer = f, stage.Finer
	still, a := l.out.Still[:0], f.area
	for _, side := range []image.Rectangle{ui.Box(0, 0, window.X, a.Min.Y), ui.Box(0, a.Max.Y, window.X, window.Y-a.Max.Y),
		ui.Box(0, a.Min.Y, a.Min.X, a.Dy()), ui.Box(a.Max.X, a.Min.Y, window.X-a.Max.X, a.Dy())} {
		if !side.Empty() {
			still = append(still, scene.Fill(side, stage.Border))
		}
	}
	l.out = scene.Scene{Still: l.items(still, s.Still, a.Min), Moving: l.items(l.out.Moving[:0], s.Moving, a.Min), Soon: l.items(l.out.Soon[:0], s.Soon, a.Min)}
	return l.out
}

func (l *lens) items(out, items []scene.Item, origin image.Point) []scene.Item {
	for _, item := range items {
		switch {
		case item.Sprite != nil:
			item = scene.Place(l.sprites.Get(item.Sprite, l.sprite), l.point(item.Bounds.Min).Add(origin))
		case item.Picture != nil:
			item = scene.Paper(l.box(item.Bounds).Add(origin), l.pictures.Get(placedPicture{item.Picture, origin}, l.picture))
		case item.Mask != nil:
			advance := int32(float64(item.Advance) * l.factor)
			item = scene.Stamp(l.masks.Get(item.Mask, l.mask), l.point(item.Bounds.Min.Sub(item.Mask.Rect.Min)).Add(origin), item.Color)
			item.Advance = advance
		default:
			item.Bounds = l.box(item.Bounds).Add(origin)
		}
		out = append(out, item)
	}
	return out
}

func (l *lens) mask(soft *image.Alpha) *image.Alpha {
	if l.finer != nil && l.factor > 1 {
		if fine := l.finer.Magnified(soft, int(l.factor)); fine != nil {
			return fine
		}
	}
	hard := ui.Harden(soft)
	if l.factor == 1 || hard.Rect.Empty() {
		return hard
	}
	if l.factor < 1 { // by way of the exact place, so that letters keep to their line
		f := l.factor
		box := image.Rect(int(math.Floor(float64(hard.Rect.Min.X)*f)), int(math.Floor(float64(hard.Rect.Min.Y)*f)),
			int(math.Ceil(float64(hard.Rect.Max.X)*f)), int(math.Ceil(float64(hard.Rect.Max.Y)*f)))
		padded, shrunk := image.NewAlpha(hard.Rect.Inset(-int(2/f))), image.NewAlpha(box)
		draw.Draw(padded, hard.Rect, hard, hard.Rect.Min, draw.Src)
		draw.BiLinear.Transform(shrunk, [6]float64{f, 0, 0, 0, f, 0}, padded, padded.Rect, draw.Src, nil)
		return shrunk
	}
	n, grown := int(l.factor), image.NewAlpha(l.box(hard.Rect))
	for y := range grown.Rect.Dy() {
		from, to := hard.Pix[y/n*hard.Stride:], grown.Pix[y*grown.Stride:][:grown.Rect.Dx()]
		for x := range to {
			to[x] = from[x/n]
		}
	}
	return grown
}

// sprite shrinks a sprite as a whole, since layers that are shrunk one by one show seams.
func (l *lens) sprite(s *scene.Sprite) *scene.Sprite {
	box := l.box(image.Rectangle{Max: s.Size})
	if l.factor >= 1 {
		return &scene.Sprite{Size: box.Max, Items: l.items(nil, s.Items, image.Point{})}
	}
	whole := image.NewRGBA(image.Rectangle{Max: s.Size})
	new(scene.Painter).Paint(whole, s.Items)
	return &scene.Sprite{Size: box.Max, Items: []scene.Item{scene.Paper(box, l.picture(placedPicture{picture: whole}))}}
}

// picture also rolls a picture round, since it repeats from the window's corner and not from ours.
func (l *lens) picture(p placedPicture) *image.RGBA {
	box := l.box(image.Rectangle{Max: p.picture.Rect.Size()})
	scaled, rolled := image.NewRGBA(box), image.NewRGBA(box)
	l.scaler().Scale(scaled, box, p.picture, p.picture.Rect, draw.Src, nil)
	shift := p.origin.Mod(box)
	for _, back := range []image.Point{{}, {box.Max.X, 0}, {0, box.Max.Y}, box.Max} {
		draw.Draw(rolled, box.Add(shift).Sub(back), scaled, image.Point{}, draw.Src)
	}
	return rolled
}
