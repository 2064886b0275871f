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
    gocyclo:
      min-complexity: 25
    misspell:
      locale: UK
      mode: restricted
  exclusions:
    rules:
      # One case for each packet.
      - path: internal/net/packet/decode.go
        linters: [gocyclo]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
