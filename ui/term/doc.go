// Package term is the event loop and the canvas. It knows no game.
//
// # From a key to the screen
//
//  1. [tty.Read] takes bytes from the device, and [input.feed] cuts them into whole keys.
//  2. The loop in [Terminal.Run] hands each key to the [App], and then has it update and draw.
//  3. The app draws a whole frame on the [Canvas] through a [Painter]: text and fills in
//     cells, and shapes in eighths of a cell with a [Raster].
//  4. [Canvas.Flush] turns each cell of shapes into a block character and two colours. It fits the
//     colours to the terminal, and gives tcell the cells that differ from the last frame.
//  5. [output] writes what tcell makes of them, on another goroutine.
//
// # Colours
//
// A view draws in RGB and need not know the terminal. One with true colour gets that as it is, one with 256
// colours gets the nearest, and a real Linux console gets the nearest in a [ConsolePalette] that is loaded
// for the frame. Any other terminal needs a theme made of its own colours, which pass through unchanged.
//
// # Slow links
//
// [flowControl] holds frames back so that the picture never falls far behind, and the loop drops those that
// are held. [speedGauge] decides when the link is too slow for animation, which [Terminal.Slow] reports.
package term
