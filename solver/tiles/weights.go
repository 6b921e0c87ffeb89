package tiles

func modelFor(colors int, clearing bool) *model {
	var m model
	for s := range stages {
		for k := range 3 {
			m[k*colorShapes+stacked][s] = 40
			m[k*colorShapes+abreast][s] = 20
			m[k*colorShapes+single][s] = -60
			m[k*colorShapes+stranded][s] = -100
			m[firstTally+k*tallies+lastOne][s] = -2000
		}
		m[firstTally+tallies+promise][s] = -100
		m[firstTally+2*tallies+promise][s] = -160
		m[ceiling][s] = 200
		if clearing {
			m[ceiling][s], m[firstTally+tallies+promise][s], m[firstTally+2*tallies+promise][s] = 0, 0, 0
		}
	}
	return &m
}
