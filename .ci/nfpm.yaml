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
  with autosave, high scores, replays, and play with a friend over SSH.
contents:
  - {src: "dist/work/cellcade_${VERSION}_linux_${ARCH}/cellcade", dst: /usr/bin/cellcade, expand: true}
  - {src: dist/work/cellcade.6.gz, dst: /usr/share/man/man6/cellcade.6.gz}
  - {src: dist/work/completions/cellcade.bash, dst: /usr/share/bash-completion/completions/cellcade}
  - {src: dist/work/completions/cellcade.fish, dst: /usr/share/fish/vendor_completions.d/cellcade.fish}
  # The manual keeps its layout, so that its links work.
  - {src: README.md, dst: /usr/share/doc/cellcade/README.md}
  - {src: config.example.toml, dst: /usr/share/doc/cellcade/config.example.toml}
  - {src: "docs/*.{md,png,gif}", dst: /usr/share/doc/cellcade/docs/}

  - {packager: deb, src: dist/work/completions/cellcade.zsh, dst: /usr/share/zsh/vendor-completions/_cellcade}
  - {packager: deb, src: dist/work/copyright, dst: /usr/share/doc/cellcade/copyright}
  - {packager: deb, src: dist/work/changelog.gz, dst: /usr/share/doc/cellcade/changelog.gz}
  - {packager: deb, src: dist/work/NEWS.gz, dst: /usr/share/doc/cellcade/NEWS.gz}
  - {packager: deb, src: .ci/lintian-overrides, dst: /usr/share/lintian/overrides/cellcade}

  - &zsh {packager: rpm, src: dist/work/completions/cellcade.zsh, dst: /usr/share/zsh/site-functions/_cellcade}
  - &licences {packager: rpm, src: dist/work/copyright, dst: /usr/share/licenses/cellcade/LICENSE}
  - &news {packager: rpm, src: CHANGELOG.md, dst: /usr/share/doc/cellcade/CHANGELOG.md}
  - {<<: *zsh, packager: apk}
  - {<<: *licences, packager: apk}
  - {<<: *news, packager: apk}
  - {<<: *zsh, packager: archlinux}
  - {<<: *licences, packager: archlinux}
  - {<<: *news, packager: archlinux}
