package widget

import "cellcade/ui/theme"

// Tab is one of a row of choices. It is as wide whether or not it is selected.
func Tab(t *theme.Theme, label string, selected bool) Block {
	if selected {
		return Text(t.Selected, " "+label+" ")
	}
	return Text(t.Faint, " "+label+" ")
}

// MarkedTab is a [Tab] with a pointer before it, so that the selection shows without colour.
func MarkedTab(t *theme.Theme, label string, selected bool) Block {
	if selected {
		return Text(t.Selected, "▸"+label)
	}
	return Text(t.Faint, " "+label)
}
