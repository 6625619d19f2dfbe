# shellcheck shell=bash
# Checks for what the scripts need, and installs it where that can be done safely. Sourced, not run.

say() { printf '\n== %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

platform() {
  case "$(uname -s)" in
    Darwin) echo macos ;;
    MINGW* | MSYS* | CYGWIN*) echo windows ;;
    *) if have apt-get; then echo debian; else echo linux; fi ;;
  esac
}

at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

# Rust, Node.js and a C compiler. Only the last is installed here, as people manage the others their own way.
need_toolchains() {
  have cargo || fail "Rust 1.93 or later is needed: https://rustup.rs"
  at_least "$(rustc --version | cut -d ' ' -f 2)" 1.93 || fail "Rust 1.93 or later is needed: run 'rustup update'"
  have node && have npm || fail "Node.js 20.19 or later, with npm, is needed: https://nodejs.org"
  at_least "$(node --version | tr -d v)" 20.19 || fail "Node.js 20.19 or later is needed: https://nodejs.org"
  case "$(platform)" in
    debian) need_packages build-essential ;;
    macos) xcode-select -p >/dev/null 2>&1 || fail "Xcode's command line tools are needed: run 'xcode-select --install'" ;;
    windows) say "Windows needs Visual Studio's C++ build tools and, for the window, the WebView2 runtime." ;;
    linux) have cc || fail "A C compiler is needed: install gcc with your package manager" ;;
  esac
}

# What the Tauri window is built on.
need_window_libraries() {
  case "$(platform)" in
    debian) need_packages pkg-config libwebkit2gtk-4.1-dev ;;
    linux) pkg-config --exists webkit2gtk-4.1 || fail "The window needs pkg-config and WebKitGTK 4.1's development files" ;;
  esac
}

have_browser() { [ -n "${CHATUR_BROWSER:-}" ] || have chromium || have chromium-browser || have google-chrome; }

# Chromium, and on Linux WebKit with a screen for it.
need_browsers() {
  if [ "$(platform)" = debian ]; then
    need_packages webkit2gtk-driver xvfb xauth xdotool fonts-noto-core openssl
    have_browser || need_packages chromium chromium-headless-shell
  fi
  have_browser || fail "The browser tests need Chromium or Chrome: install one, and name its program in CHATUR_BROWSER"
}

# Installs those of the Debian packages named that are missing, after saying which.
need_packages() {
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "Installing with apt-get: ${missing[*]}"
  if [ "$(id -u)" != 0 ]; then
    have sudo || fail "As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
