package autopilot

// partition records which cycle each vertex is on, as a union-find structure over the cycles.
type partition struct {
	label  []uint16 // of the cycle that each vertex was on at first, from 1
	parent []uint16 // the label that each has been merged into, or itself
	count  int      // of separate cycles
}

func (p *partition) find(vertex int) uint16 {
	label := p.label[vertex]
	for p.parent[label] != label {
		label = p.parent[label]
	}
	return label
}

func (p *partition) together(a, b int) bool {
	return p.label[a] == p.label[b] || p.find(a) == p.find(b)
}

func (p *partition) union(a, b int) {
	p.parent[p.find(a)] = p.find(b)
	p.count--
}

// labelCycles walks around each cycle of the 2-factor.
func (f *cycleFinder) labelCycles() *partition {
	p := &partition{label: make([]uint16, f.size()), parent: []uint16{0}}
	for start := f.first; start < f.size(); start++ {
		if p.label[start] != 0 {
			continue
		}
		p.count++
		label := uint16(p.count)
		p.parent = append(p.parent, label)
		for from, at := none, start; p.label[at] == 0; {
			p.label[at] = label
			from, at = at, f.successor(f.chosen, from, at)
		}
	}
	return p
}

// mergeCycles merges the 2-factor's cycles for as long as it can. It returns how many are
// left, and the bridges: edges of the graph that could still cross from one to another.
func (f *cycleFinder) mergeCycles() (count int, bridges [][2]int) {
	cycles := f.labelCycles()
	for before := 0; cycles.count > 1 && cycles.count != before; {
		before = cycles.count
		bridges = f.mergePass(cycles)
	}
	return cycles.count, bridges
}

// mergePass tries a merge at every edge between two cycles, and returns the edges where it failed.
func (f *cycleFinder) mergePass(cycles *partition) (bridges [][2]int) {
	for a := range f.size() {
		for _, across := range [2]int{right, down} {
			b := f.neighbours[a][across]
			if b == none || cycles.together(a, b) || f.pinned.degree(a) == 2 || f.pinned.degree(b) == 2 {
				continue
			}
			if f.swapEdges(a, across) {
				cycles.union(a, b)
			} else {
				bridges = append(bridges, [2]int{a, b})
			}
		}
	}
	return bridges
}

// swapEdges makes the 2-opt move in the block of four vertices whose top left is a, and reports
// whether it could. With across as right, it is:
//
//	a b      a-b
//	| |  to
//	c d      c-d
func (f *cycleFinder) swapEdges(a, across int) bool {
	along := down
	if across == down {
		along = right
	}
	b, c := f.neighbours[a][across], f.neighbours[a][along]
	if !f.removable(a, along) || !f.removable(b, along) || f.neighbours[c][across] == none {
		return false
	}
	f.toggle(f.chosen, a, along)
	f.toggle(f.chosen, b, along)
	f.toggle(f.chosen, a, across)
	f.toggle(f.chosen, c, across)
	return true
}
