name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-latest }
          - { system: mac, runner: macos-latest }
          - { system: win, runner: windows-latest }
    env:
      KNOBEL_REQUIRE_DESKTOP: 1
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci
      - name: Download the Electron of package.json
        run: node node_modules/electron/install.js

      - name: Add two dummy screens and pseudo-terminals
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --yes --no-install-recommends socat xvfb xauth openbox xdotool \
            xserver-xorg-core xserver-xorg-video-dummy x11-xserver-utils x11-utils x11-xkb-utils
      - name: Add the addresses that stand in for the pub's network
        if: matrix.system == 'mac'
        run: |
          sudo ifconfig lo0 alias 127.0.0.2 up
          sudo ifconfig lo0 alias 127.0.0.3 up
      - name: Make room for the app's window
        if: matrix.system == 'win'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force

      - run: npm run test:long
      - name: npm test, as root for Xorg
        if: matrix.system == 'linux'
        run: sudo env "PATH=$PATH" CI=1 KNOBEL_REQUIRE_DESKTOP=1 KNOBEL_REQUIRE_SOCAT=1 npm test
      - run: npm test
        if: matrix.system != 'linux'

      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ matrix.system }}
          path: test-results
          if-no-files-found: ignore
