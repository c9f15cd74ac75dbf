name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # LeakSanitizer needs ptrace, and orphaned helpers need a process that reaps them.
      options: --init --cap-add=SYS_PTRACE
    timeout-minutes: 60
    steps:
      - name: Install Git
        run: apt-get update -qq && apt-get install -qq --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - name: Build and test
        run: .ci/run
      - name: Keep the logs
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: logs
          path: build/test/meson-logs/
