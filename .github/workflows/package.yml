name: Package

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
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
      - run: npm run package -- --${{ matrix.system }}
      - name: Pack the knobel command
        if: matrix.system == 'linux'
        run: npm pack --pack-destination dist
      - uses: actions/upload-artifact@v4
        with:
          name: knobel-${{ matrix.system }}
          if-no-files-found: error
          compression-level: 0
          path: |
            dist/*.AppImage
            dist/*.deb
            dist/*.dmg
            dist/*.exe
            dist/*.tar.gz
            dist/*.tgz

  # Each package is installed as its users do it, on the processor that it is for.
  start:
    name: start on ${{ matrix.runner }}
    needs: package
    # One system's failure to build says nothing of the others.
    if: ${{ !cancelled() }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04, arch: x64, deb: amd64, appimage: x86_64 }
          - { system: linux, runner: ubuntu-24.04-arm, arch: arm64, deb: arm64, appimage: arm64 }
          - { system: mac, runner: macos-latest, arch: arm64 }
          - { system: mac, runner: macos-15-intel, arch: x64 }
          - { system: win, runner: windows-latest }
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
      - uses: actions/download-artifact@v5
        with:
          name: knobel-${{ matrix.system }}
          path: dist

      - name: The deb
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --yes xvfb xauth libasound2t64 libgbm1 ./dist/*-${{ matrix.deb }}.deb
          xvfb-run --auto-servernum node scripts/launch.js smoke app /usr/bin/knobel-desktop
      - name: The AppImage, as on a Wayland desktop
        if: matrix.system == 'linux'
        run: |
          sudo apt-get install -qq --yes libfuse2t64
          chmod +x dist/*.AppImage
          XDG_SESSION_TYPE=wayland xvfb-run --auto-servernum node scripts/launch.js smoke app dist/*-${{ matrix.appimage }}.AppImage
      - name: The tar.gz
        if: matrix.system == 'linux'
        run: |
          mkdir dist/app
          tar -xzf dist/*-${{ matrix.arch }}.tar.gz -C dist/app --strip-components=1
          # Ubuntu lets an unpacked app have its sandbox only in this way.
          sudo chown root dist/app/chrome-sandbox
          sudo chmod 4755 dist/app/chrome-sandbox
          xvfb-run --auto-servernum node scripts/launch.js smoke app dist/app/knobel-desktop
      - name: The knobel command
        if: matrix.system == 'linux'
        run: |
          npm install --global --prefix "$RUNNER_TEMP/command" ./dist/*.tgz
          node scripts/launch.js smoke command "$RUNNER_TEMP/command/bin/knobel"

      - name: The dmg
        if: matrix.system == 'mac'
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/dmg" dist/*-${{ matrix.arch }}.dmg
          ditto "$RUNNER_TEMP/dmg/Knobel.app" /Applications/Knobel.app
          node scripts/launch.js smoke app /Applications/Knobel.app/Contents/MacOS/Knobel

      - name: The portable exe
        if: matrix.system == 'win'
        run: node scripts/launch.js smoke app dist/*-portable.exe
      - name: The installer
        if: matrix.system == 'win'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait
          node scripts/launch.js smoke app "$env:LOCALAPPDATA/Programs/knobel/Knobel.exe"
