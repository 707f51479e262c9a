// Package term is the terminals, each with its device, its input and its link, and the loop. It knows no game.
// In this package a zero time means never.
//
// # From a key to the screen
//
//  1. [tty.Read] takes bytes from the device, and [input.feed] cuts them into whole keys.
//  2. [Loop.Run] hands each key to its terminal's [App], has every app update, and then has each draw.
//  3. [output] writes what tcell makes of the drawing, on another goroutine.
//
// # Slow links
//
// [flowControl] holds frames back so that the picture never falls far behind, and the loop drops those that
// are held. [speedGauge] decides when the link is too slow for animation, which [Terminal.Limit] reports.
package term
