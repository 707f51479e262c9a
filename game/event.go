package game

// Event is something that just happened, such as a merge or a crash. Each game
// declares its own types. Animation, the bell and logs are made from events,
// and no rule reads them.
type Event interface {
	// Actor returns the seat that it happened to.
	Actor() int
}

// By is embedded in a struct to make it an [Event].
type By struct{ Seat int }

// Actor implements [Event].
func (b By) Actor() int { return b.Seat }

// Reporter is embedded in a [State] to collect its events.
type Reporter struct{ events []Event }

// Report adds an event.
func (r *Reporter) Report(event Event) { r.events = append(r.events, event) }

// TakeEvents implements [State].
func (r *Reporter) TakeEvents() []Event {
	events := r.events
	r.events = nil
	return events
}
