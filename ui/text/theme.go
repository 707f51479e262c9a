package text

import (
	"strconv"
	"strings"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/theme"
)

var (
	themeNotFound = Phrase{
		"the theme %s is not %s, and there is no such file",
		"主题 %s 不是 %s，也找不到这个文件",
	}
	themeUnreadable = Phrase{"the theme file %s cannot be read: %s", "无法读取主题文件 %s：%s"}
	themeNotAFile   = Phrase{"the theme %s is not an ordinary file", "主题 %s 不是普通文件"}
	themeTooLarge   = Phrase{
		"the theme file %s is over %d KB, which is too large for a base16 scheme",
		"主题文件 %s 超过了 %d KB，base16 配色不会这么大",
	}
	themeNotAScheme = Phrase{
		"the theme file %s is not a base16 scheme in YAML: %s",
		"主题文件 %s 不是 YAML 格式的 base16 配色：%s",
	}
	themeMissingColour = Phrase{
		"the theme file %s has no %s; a base16 scheme has base00 to base0F",
		"主题文件 %s 缺少 %s；base16 配色需要 base00 到 base0F",
	}
	themeBadColour = Phrase{
		`the theme file %s, line %s: %s must be six hex digits in quotes, such as "1d2021"`,
		`主题文件 %s 第 %s 行：%s 必须是加引号的六位十六进制数，例如 "1d2021"`,
	}
)

// ThemeError says what is wrong with a base16 file.
func ThemeError(err *theme.FileError) string {
	path := `"` + game.Printable(err.Path) + `"`
	switch err.Problem {
	case theme.NotFound:
		return themeNotFound.With(path, JoinOr(config.Themes))
	case theme.NotAFile:
		return themeNotAFile.With(path)
	case theme.TooLarge:
		return themeTooLarge.With(path, theme.MaxFileSize>>10)
	case theme.MissingColour:
		return themeMissingColour.With(path, err.Key)
	case theme.BadColour:
		return themeBadColour.With(path, strconv.Itoa(err.Line), err.Key)
	case theme.NotAScheme:
		return themeNotAScheme.With(path, causeOnOneLine(err))
	default:
		return themeUnreadable.With(path, causeOnOneLine(err))
	}
}

func causeOnOneLine(err *theme.FileError) string {
	return game.Printable(strings.Join(strings.Fields(err.Cause.Error()), " "))
}
