package text

import (
	"errors"
	"strings"

	"cellcade/game"
)

// Error words an error for a player.
func Error(err error) string {
	if conflict, ok := errors.AsType[*game.SettingError](err); ok {
		return strings.Replace(err.Error(), conflict.Error(), Glossary{}.Conflict(conflict), 1)
	}
	return err.Error()
}
