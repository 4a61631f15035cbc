version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
  settings:
    errcheck:
      # Programs print to a writer that their tests replace.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: receiver-naming
        - name: context-as-argument
        - name: error-return
        - name: indent-error-flow
        - name: var-naming
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  build-tags: [python]
  allow-parallel-runners: true
