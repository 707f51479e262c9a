package text

import (
	"strconv"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/theme"
)

var (
	themeNotFound = Phrase{
		"the theme is not %s, and there is no such file as %s",
		"主题不是 %s，也找不到文件 %s",
	}
	themeUnreadable = Phrase{"the theme file %s cannot be read: %s", "无法读取主题文件 %s：%s"}
	themeTooLarge   = Phrase{
		"the theme file %s is over %d KB, which is too large for a base16 scheme",
		"主题文件 %s 超过了 %d KB，base16 配色不会这么大",
	}
	themeNotAScheme = Phrase{
		"This is not a base16 file: %s. A theme is a YAML file with the colours base00 to base0F",
		"这不是 base16 文件：%s。主题应是含有 base00 到 base0F 这些颜色的 YAML 文件",
	}
	themeBadYAML = Phrase{
		"the theme file %s has a mistake near line %d: check its indents, quotes and names",
		"主题文件 %s 第 %d 行附近有错：请检查缩进、引号和名称",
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
		return themeNotFound.With(JoinOr(config.Themes), path)
	case theme.BadYAML:
		return themeBadYAML.With(path, err.Line)
	case theme.TooLarge:
		return themeTooLarge.With(path, theme.MaxFileSize>>10)
	case theme.MissingColour:
		return themeMissingColour.With(path, err.Key)
	case theme.BadColour:
		return themeBadColour.With(path, strconv.Itoa(err.Line), err.Key)
	case theme.NotAScheme:
		return themeNotAScheme.With(path)
	default:
		return themeUnreadable.With(path, err.Cause.Error())
	}
}
