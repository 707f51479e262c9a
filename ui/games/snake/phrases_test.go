package snake

import (
	"testing"

	"cellcade/game/snake"
)

func TestEveryLevelHasATitle(t *testing.T) {
	for _, level := range snake.Levels {
		if levelsText[level.Name].Name.String() == "" {
			t.Errorf("%s has none", level.Name)
		}
	}
}
