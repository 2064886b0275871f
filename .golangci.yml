version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - gochecknoglobals
    - gochecknoinits
    - gocritic
    - gocyclo
    - lll
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    gocritic:
      enabled-checks: [ruleguard]
      settings:
        ruleguard:
          failOn: all
          rules: ${base-path}/internal/lintrules/style.go
    gocyclo:
      min-complexity: 25
    lll:
      line-length: 120
      tab-width: 1
    misspell:
      locale: UK
      mode: restricted
  exclusions:
    rules:
      # One case for each packet or message.
      - path: internal/net/packet/decode.go|internal/game/message.go
        linters: [gocyclo]
      # GServer's names are spelt as GServer spells them.
      - path: internal/net/packet/ids.go
        linters: [misspell]
formatters:
  enable: [gofmt]
issues:
  uniq-by-line: false
  max-issues-per-linter: 0
  max-same-issues: 0
