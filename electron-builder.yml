# `npm run package`. See docs/packaging.md.
appId: example.knobel.desktop
copyright: Copyright © The Knobel authors
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
icon: resources/icon.svg
publish: null

# A deb must name a homepage and a maintainer. The project has neither, so both are reserved names.
extraMetadata:
  author: { name: The Knobel authors, email: maintainer@knobel.example }
  homepage: https://knobel.example
  desktopName: knobel-desktop.desktop

# Vite bundles all but the two native modules, which come prebuilt, and the text decoders, which load on first use.
npmRebuild: false
files:
  - out/**
  - '!out/main/{cli,photos-*}.cjs'
  - '!**/node_modules/node-addon-api/**'
  - '!**/node_modules/jschardet/dist/**'
  - '!**/node_modules/**/*.{bare,c,cpp,h,map,musl.node}'
  - '!**/node_modules/**/CMakeLists.txt'
extraResources:
  - { from: LICENSE, to: licences/Knobel.txt }
  - { from: resources/licences, to: licences }

# The fuse for file:// pages is left alone: Knobel loads none, and the oldest Electron we run on lacks it.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # Knobel sets no cookies, and encrypting them could ask for the keyring's password at an unattended login.
  enableCookieEncryption: false

# Each system keeps only its own prebuilds. A list with nothing but exclusions would take in the whole checkout.
win:
  files: [package.json, '!**/prebuilds/!(win32-${arch})']
  target:
    - { target: nsis, arch: x64 }
    - { target: portable, arch: x64 }
nsis:
  artifactName: ${productName}-${version}-${os}-${arch}-setup.${ext}
portable:
  artifactName: ${productName}-${version}-${os}-${arch}-portable.${ext}
  # A folder for each launch. In a shared one, a second launch deletes the files of the first.
  # electron-builder's documentation says `false` for this, but its code wants `true`.
  unpackDirName: true

mac:
  files: [package.json, '!**/prebuilds/!(darwin-*${arch}*)']
  target:
    - { target: dmg, arch: [x64, arm64] }
  category: public.app-category.dice-games
  # Signed ad hoc, since Apple silicon runs nothing unsigned. The hardened runtime would refuse such a signature.
  identity: '-'
  hardenedRuntime: false
  extendInfo:
    NSCameraUsageDescription: Knobel reads the dice in your tray. No picture is stored or leaves this Mac.

linux:
  files: [package.json, '!**/prebuilds/!(linux-${arch})']
  target:
    - { target: AppImage, arch: [x64, arm64] }
    - { target: deb, arch: [x64, arm64] }
    - { target: tar.gz, arch: [x64, arm64] }
  category: Game
  # The deb puts this on PATH, where `knobel` is the command.
  executableName: knobel-desktop
  syncDesktopName: true
appImage:
  # The default is --no-sandbox everywhere. The AppImage's launcher adds it only where the sandbox can't start.
  executableArgs: []
