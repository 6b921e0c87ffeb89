package beam

// Work is the size of a search. It counts positions, each by its tiles, which makes a unit
// take about the same time on any board.
type Work int64

// setupWork is what any beam costs, however few its positions.
const setupWork = 1000

// positionWork returns the cost of expanding a position with so many tiles.
func positionWork(tiles int) Work { return Work(tiles + 20) }

// workPerWidth returns the cost of a position in every layer, from so many tiles down.
func workPerWidth(tiles int) Work { return Work(tiles+1) * positionWork(tiles/2) }

// Width returns the width of a beam from so many tiles that costs no more than w, or else 1.
func (w Work) Width(tiles int) int { return int(max(1, min(w/workPerWidth(tiles), widest))) }

// Work returns what the beam costs if all of its layers fill.
func (p Pass) Work() Work { return setupWork + Work(p.Width)*workPerWidth(p.Start.Tiles()) }
