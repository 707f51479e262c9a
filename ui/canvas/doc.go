// Package canvas takes a frame of cells and shapes, fits it to a terminal, and sends what has changed.
//
// A view draws a whole frame through a [Painter]: text and fills in cells, and shapes in eighths of a cell
// with a [Raster]. [Canvas.Flush] turns each cell of shapes into a block character and two colours. It fits
// the colours to the terminal, and gives tcell the cells that differ from the last frame.
//
// A view draws in RGB. A terminal with true colour gets that as it is, one with 256 colours gets the
// nearest, and a real Linux console gets the nearest in a [ConsolePalette] that is loaded for the frame.
// Any other terminal needs a theme made of its own colours, which pass through unchanged.
package canvas
