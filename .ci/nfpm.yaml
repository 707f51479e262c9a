name: cellcade
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
maintainer: ${MAINTAINER}
license: MIT
description: |
  arcade games for any terminal
  2048, a two-player 2048 duel, snake, flappy and a flying-chess dice race,
  with autosave, high scores and replays.
contents:
  - {src: "dist/work/cellcade_${VERSION}_linux_${ARCH}/cellcade", dst: /usr/bin/cellcade, expand: true}
  - {src: dist/work/cellcade.6.gz, dst: /usr/share/man/man6/cellcade.6.gz}
  - {src: dist/work/completions/cellcade.bash, dst: /usr/share/bash-completion/completions/cellcade}
  - {src: dist/work/completions/cellcade.zsh, dst: /usr/share/zsh/vendor-completions/_cellcade}
  - {src: dist/work/completions/cellcade.fish, dst: /usr/share/fish/vendor_completions.d/cellcade.fish}
  - {src: dist/work/copyright, dst: /usr/share/doc/cellcade/copyright}
  - {src: dist/work/changelog.gz, dst: /usr/share/doc/cellcade/changelog.gz}
  - {src: dist/work/NEWS.gz, dst: /usr/share/doc/cellcade/NEWS.gz}
  - {src: .ci/lintian-overrides, dst: /usr/share/lintian/overrides/cellcade}
  - {src: config.example.toml, dst: /usr/share/doc/cellcade/config.example.toml}
  - {src: docs/*.md, dst: /usr/share/doc/cellcade/}
