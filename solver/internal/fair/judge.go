package fair

import "xparlor/game/spider"

// score is an answer of the network, less the cost of some moves.
type score int32

// judge answers questions about the layouts of one setting.
type judge struct {
	setting
	networks *Networks
	bias     [questions]Vector // the inputs that do not depend on the layout
	output   [questions]Vector
	features []Feature                    // scratch
	table    tableFeatures                // scratch
	terms    [spider.MaxPiles + 1]*Vector // scratch
}

func (j *judge) set(v *View) {
	j.setting.set(v)
	j.features = append(j.gameFeatures(j.features[:0]), 0)
	for q := range questions {
		network := &j.networks[q.role()]
		j.features[len(j.features)-1] = j.askFeature(q)
		network.total(&j.bias[q], j.features)
		outputs := j.outputs(q)
		network.total(&j.output[q], outputs[:])
	}
}

func (j *judge) sumUp(p *pile, role Role) {
	j.features = j.pileFeatures(j.features[:0], p, role)
	j.networks[role].total(&p.vectors[role], j.features)
	if p.summed == [Roles]bool{} {
		p.outline = outlineOf(p)
	}
	p.summed[role] = true
}

func (j *judge) ask(q question, l layout) score {
	role := q.role()
	terms := &j.terms
	for i, p := range l {
		if !p.summed[role] {
			j.sumUp(p, role)
		}
		terms[i] = &p.vectors[role]
	}
	terms[len(l)] = &j.bias[q]
	return score(respond(&j.output[q], terms[:len(l)+1], &j.networks[role], j.tableFeatures(&j.table, l, q)) >> oneBits)
}
