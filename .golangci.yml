version: "2"
linters:
  enable: [depguard, errorlint, gocritic, misspell, modernize, nolintlint, revive, unconvert, unparam, usetesting]
  settings:
    misspell:
      locale: UK
      mode: restricted
    depguard:
      rules:
        rules-stay-pure:
          files: ["**/game/**/*.go", "**/game/*.go", "!**/game/store/*.go", "!$test"]
          deny:
            - {pkg: os, desc: rules touch no files}
            - {pkg: github.com, desc: rules use only the standard library}
            - {pkg: cellcade/config, desc: "imports run ui -> config -> game"}
        imports-run-one-way:
          files: ["**/game/**/*.go", "**/game/*.go", "**/config/*.go", "!$test"]
          deny:
            - {pkg: cellcade/ui, desc: "imports run ui -> config -> game"}
        term-knows-no-game:
          files: ["**/ui/term/*.go"]
          deny:
            - {pkg: cellcade/game, desc: the terminal layer knows no game}
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [revive], text: empty-block} # "for match.Tick() {}" is the plain way to run a game out
formatters:
  enable: [gofmt]
