package tiles

import (
	"encoding/json"
	"math"

	"cellcade/game"
)

// reviewListing is what "review --json" prints. Its lists are never null.
type reviewListing struct {
	Players []playerListing `json:"players"`
}

type playerListing struct {
	Name     string           `json:"name"`
	Moves    int              `json:"moves"`
	Accuracy float64          `json:"accuracy"`
	Mistakes []mistakeListing `json:"mistakes"`
}

type mistakeListing struct {
	Move   int         `json:"move"` // from 1
	Played game.Action `json:"played"`
	Best   game.Action `json:"best"`
	Grade  string      `json:"grade"`
}

func (r *gameReview) MarshalJSON() ([]byte, error) {
	var listing reviewListing
	for _, player := range r.review.Players {
		mistakes := []mistakeListing{}
		for _, at := range player.Marked() {
			verdict := player.Moves[at].Verdict()
			mistakes = append(mistakes, mistakeListing{at + 1, verdict.Played, verdict.Best, verdict.Grade.String()})
		}
		summary := player.Summary()
		accuracy := math.Round(10*summary.Accuracy()) / 10
		listing.Players = append(listing.Players, playerListing{player.Name, len(player.Moves), accuracy, mistakes})
	}
	return json.Marshal(listing)
}
