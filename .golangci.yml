version: "2"
linters:
  enable:
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - lll
    - misspell
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 20
    lll:
      line-length: 120
      tab-width: 4
    misspell:
      locale: UK
      mode: restricted
    # Each package imports only those below it in docs/architecture.md. A name matches as a prefix unless it ends in $.
    depguard:
      rules:
        shared:
          files: ["**/ui/**", "**/config/**", "**/game/*.go", "**/game/live/**", "**/game/store/**", "!**/ui/games/**", "!$test"]
          list-mode: lax
          allow: [cellcade/game/live, cellcade/game/store]
          deny:
            - {pkg: cellcade/game/, desc: no shared package names a game}
            - {pkg: cellcade/ui/games/, desc: no shared package names a game}
        top:
          files: ["**/ui/**", "!**/ui/cli/**", "!$test"]
          deny:
            - {pkg: cellcade/ui/cli, desc: only main starts the commands}
            - {pkg: cellcade/ui/guest, desc: only the commands start the server}
            - {pkg: cellcade/ui$, desc: only the commands start the app}
        list:
          files: ["**/ui/games/**", "!$test"]
          deny:
            - {pkg: cellcade/ui/screen, desc: it is above the games}
        games:
          files: ["**/ui/games/*/*.go", "!$test"]
          deny:
            - {pkg: cellcade/ui/games, desc: one game's folder knows no other}
        guest:
          files: ["**/ui/guest/**", "!$test"]
          list-mode: lax
          allow: [cellcade/ui/term, cellcade/game/store]
          deny:
            - {pkg: cellcade, desc: the server hands over a terminal and knows no game and no screen}
        network:
          files: ["!**/ui/guest/**", "!$test"]
          deny:
            - {pkg: net$, desc: only ui/guest uses the network}
            - {pkg: golang.org/x/crypto, desc: only ui/guest uses the network}
        view:
          files: ["**/ui/view/**", "!$test"]
          deny:
            - {pkg: cellcade/ui/screen, desc: it is above the views}
            - {pkg: cellcade/ui/games, desc: it is above the views}
        widget:
          files: ["**/ui/widget/**", "!$test"]
          deny:
            - {pkg: cellcade/ui/screen, desc: it is above the widgets}
            - {pkg: cellcade/ui/games, desc: it is above the widgets}
            - {pkg: cellcade/ui/view, desc: it is above the widgets}
            - {pkg: cellcade/game, desc: widgets know no game}
        text:
          files: ["**/ui/text/**", "!$test"]
          list-mode: lax
          allow: [cellcade/ui/text, cellcade/ui/theme, cellcade/ui/canvas, cellcade/ui/term]
          deny:
            - {pkg: cellcade/ui, desc: it is above the phrases}
        theme:
          files: ["**/ui/theme/**", "!$test"]
          list-mode: lax
          allow: [cellcade/ui/theme, cellcade/ui/canvas, cellcade/ui/term]
          deny:
            - {pkg: cellcade/ui, desc: it is above the themes}
        canvas:
          files: ["**/ui/canvas/**", "!$test"]
          list-mode: lax
          allow: [cellcade/ui/term]
          deny:
            - {pkg: cellcade, desc: the canvas knows no game and no screen}
        term:
          files: ["**/ui/term/**", "!$test"]
          deny:
            - {pkg: cellcade, desc: the terminal layer knows no game and no screen}
        config:
          files: ["**/config/**", "!$test"]
          deny:
            - {pkg: cellcade/ui, desc: it is above the settings}
        live:
          files: ["**/game/live/**", "!$test"]
          deny:
            - {pkg: cellcade/ui, desc: a live match draws nothing}
            - {pkg: cellcade/config, desc: it is above a live match}
        store:
          files: ["**/game/store/**", "!$test"]
          deny:
            - {pkg: cellcade/ui, desc: it is above the store}
            - {pkg: cellcade/config, desc: it is above the store}
            - {pkg: cellcade/game/live, desc: it is above the store}
        rules:
          files: ["**/game/**", "!**/game/live/**", "!**/game/store/**", "!$test"]
          allow: [$gostd, cellcade/game]
          deny:
            - {pkg: os, desc: rules touch no files}
            - {pkg: cellcade/game/live, desc: it is above the rules}
            - {pkg: cellcade/game/store, desc: it is above the rules}
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [revive], text: empty-block} # "for match.Tick() {}" is the plain way to run a game out
formatters:
  enable: [gofmt]
