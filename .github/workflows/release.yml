# Builds the phone apps, and starts each. For a tag such as v0.1.0 it attaches them to that tag's release.
# docs/phones.md lists the signing secrets. Without them the packages are not fit for a store.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Install Rust
        run: |
          rustup update stable --no-self-update
          rustup target add aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
      - name: Build the APK and the AAB
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            export ANDROID_KEYSTORE="$RUNNER_TEMP/release.keystore"
            base64 --decode <<<"$KEYSTORE_BASE64" >"$ANDROID_KEYSTORE"
          fi
          scripts/mobile android
      - name: Check the signature and the 16 kB alignment
        run: |
          tools=$(printf '%s\n' "$ANDROID_HOME"/build-tools/* | sort --version-sort | tail -n 1)
          "$tools/apksigner" verify dist/*.apk
          "$tools/zipalign" -c -P 16 4 dist/*.apk
          unzip -q dist/*.apk 'lib/arm64-v8a/*' 'lib/x86_64/*' -d "$RUNNER_TEMP"
          readelf --segments --wide "$RUNNER_TEMP"/lib/*/*.so |
            awk '/^File/ { print } $1 == "LOAD" && $NF ~ /^0x[12]000$/ { print; small = 1 } END { exit small }'
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: dist
          if-no-files-found: error

  android-starts:
    needs: android
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      IMAGE: system-images;android-36;google_apis;x86_64
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/download-artifact@v5
        with:
          name: android
          path: dist
      - name: Boot an emulator
        timeout-minutes: 15
        run: |
          export PATH="$ANDROID_HOME/cmdline-tools/latest/bin:$ANDROID_HOME/platform-tools:$PATH"
          # Otherwise avdmanager and the emulator may look in different folders.
          export ANDROID_AVD_HOME="$RUNNER_TEMP/avd"
          mkdir "$ANDROID_AVD_HOME"
          sudo chown "$USER" /dev/kvm
          yes | sdkmanager --install emulator platform-tools "$IMAGE" >/dev/null
          echo no | avdmanager create avd --name phone --package "$IMAGE" --device pixel_6
          "$ANDROID_HOME/emulator/emulator" -avd phone -no-window -no-audio -no-boot-anim -no-snapshot \
            -gpu swiftshader_indirect -memory 4096 >"$RUNNER_TEMP/emulator.log" 2>&1 &
          adb wait-for-device
          until [ "$(adb shell getprop sys.boot_completed)" = 1 ]; do sleep 2; done
          # A slow emulator's own "isn't responding" dialogs would cover the app.
          adb shell settings put global hide_error_dialogs 1
          adb shell wm dismiss-keyguard
      - name: Start the APK, and wait for its home screen
        run: scripts/mobile start-android
      - name: Show the logs
        if: failure()
        run: |
          cat "$RUNNER_TEMP/emulator.log"
          timeout 60 "$ANDROID_HOME/platform-tools/adb" logcat -d '*:W' RustStdoutStderr:V
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: screen-android
          path: screenshots

  ios:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install Rust and Tauri's tools
        run: |
          rustup update stable --no-self-update
          rustup target add aarch64-apple-ios
          brew install xcodegen libimobiledevice
      - name: Build the IPA
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_DEVELOPMENT_TEAM }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
          EXPORT_METHOD: ${{ vars.IOS_EXPORT_METHOD || 'app-store-connect' }}
        run: scripts/mobile ios --export-method "$EXPORT_METHOD"
      - uses: actions/upload-artifact@v4
        with:
          name: ios
          path: dist
          if-no-files-found: error

  # A simulator cannot run the IPA, so this builds the same release for it.
  ios-starts:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install Rust and Tauri's tools
        run: |
          rustup update stable --no-self-update
          rustup target add aarch64-apple-ios-sim
          brew install xcodegen libimobiledevice
      - name: Build for the simulator
        run: scripts/mobile ios --target aarch64-sim
      - name: Start the app, and wait for its home screen
        timeout-minutes: 20
        run: scripts/mobile start-ios
      - name: Show the logs
        if: failure()
        run: |
          find ~/Library/Logs/DiagnosticReports -name 'Chatur*' -exec cat {} + || true
          xcrun simctl spawn booted log show --last 10m --style compact --predicate 'process == "Chatur"'
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: screen-ios
          path: screenshots

  release:
    if: github.ref_type == 'tag'
    needs: [android, android-starts, ios, ios-starts]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: '{android,ios}'
          path: dist
          merge-multiple: true
      - name: Attach the packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: |
          if [ ! -e "dist/Chatur-${TAG#v}.apk" ]; then
            echo "The tag $TAG is not the version in Cargo.toml." >&2
            exit 1
          fi
          gh release view "$TAG" >/dev/null || gh release create "$TAG" --draft --verify-tag --generate-notes
          gh release upload "$TAG" dist/* --clobber
