# What the scripts in this directory share. Standard output is left to the program that they run.
# shellcheck shell=bash

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
venv=$root/build/venv
# shellcheck disable=SC2034
computing_modules=(core approx montecarlo engine analysis validation c)

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }

die() {
  say "$@"
  exit 1
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    die "sudo is not installed, so run this as root and try again: $*"
  fi
}

# packages LIST...: the Debian packages in those lists of tools/packages/.
packages() {
  local list
  for list; do cat "$root/tools/packages/$list.txt"; done
}

# install_missing PACKAGE...: off Debian it does nothing, and CMake names what is missing.
install_missing() {
  command -v apt-get >/dev/null || return 0
  local installed package missing=()
  installed=$(dpkg-query --show --showformat ' ${Package}=${db:Status-Status} ' "$@" 2>/dev/null || true)
  for package; do
    [[ $installed == *" $package=installed "* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "installing these Debian packages: ${missing[*]}"
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  # One unreachable source fails the update, although the others may have all that is needed.
  as_root "${apt[@]}" update >&2 </dev/null || say "apt-get update failed; trying the lists at hand"
  as_root "${apt[@]}" install --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# install_lists LIST...
install_lists() {
  local names
  mapfile -t names < <(packages "$@")
  install_missing "${names[@]}"
}

# exclusively NAME COMMAND...: one at a time among all who use this checkout with that name.
exclusively() {
  mkdir -p "$root/build"
  (
    flock 9
    "${@:2}"
  ) 9>"$root/build/$1.lock"
}

fill_venv() {
  local wanted
  wanted=$(echo "$venv" && cat "$root/tools/requirements.txt")
  [[ -x $venv/bin/python && $wanted == "$(cat "$venv/filled" 2>/dev/null)" ]] && return
  say "installing tools/requirements.txt in build/venv"
  # The system's Python comes first, since python3-dev has the headers of that one.
  PATH=/usr/bin:$PATH python3 -m venv --clear "$venv"
  "$venv/bin/pip" install --quiet --requirement "$root/tools/requirements.txt" >&2
  echo "$wanted" >"$venv/filled"
}

install_python_tools() { exclusively venv fill_venv; }

# conda_tools NAME PACKAGE...: puts those of conda-forge on the PATH, from build/tools/NAME.
conda_tools() {
  local prefix=$root/build/tools/$1
  if [[ ${*:2} != "$(cat "$prefix/filled" 2>/dev/null)" ]]; then
    command -v micromamba >/dev/null ||
      die "this needs ${*:2} from conda-forge. Install micromamba, which then fetches them:" \
        "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
    say "installing ${*:2} in build/tools/$1"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
      "${@:2}" >&2
    echo "${*:2}" >"$prefix/filled"
  fi
  export CONDA_PREFIX=$prefix PATH=$prefix/bin:$PATH
}

# use_zig: installs the cross-compiler of cmake/zig.cmake, with each of its commands as a program.
use_zig() {
  local folder=$root/build/tools/zig wanted=ziglang==0.17.1 command
  [[ $wanted != "$(cat "$folder/filled" 2>/dev/null)" ]] || return 0
  say "installing $wanted in build/tools/zig"
  install_missing ca-certificates python3-venv
  rm -rf "$folder"
  /usr/bin/python3 -m venv "$folder/venv"
  "$folder/venv/bin/pip" install --quiet --target "$folder" "$wanted" >&2
  for command in ar c++ cc ranlib rc; do
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nexec "${0%%/*}/ziglang/zig" %s "$@"\n' "$command" >"$folder/$command"
    chmod +x "$folder/$command"
  done
  echo "$wanted" >"$folder/filled"
}

# use_wine: with a Windows of its own in build/wine, which asks for no .NET and no browser.
use_wine() {
  install_missing wine wine64 wine64-preloader # which keeps the addresses that Windows needs free
  export WINEPREFIX=$root/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
  [[ -d $WINEPREFIX ]] || wine wineboot --init &>/dev/null
}

# fetch_sources: unpacks in build/sources the Debian packages that cmake/carried.cmake compiles.
# Highway is Debian 13's, since Debian 12's has no doubles in WebAssembly.
fetch_sources() (
  local folder=$root/build/sources mirror suite package
  local sources=({highway,rapidcheck}/trixie
    {benchmark,fmtlib,googletest,mimalloc,onetbb,pugixml,utf8proc,zlib}/bookworm)
  local headers=({lib{boost1.74,cli11,eigen3,fast-float,random123,tomlplusplus},nlohmann-json3}-dev)
  local wanted=("${sources[@]}" "${headers[@]}")
  [[ ${wanted[*]} != "$(cat "$folder/filled" 2>/dev/null)" ]] || return 0
  command -v apt-get >/dev/null || die "this takes its libraries from Debian's source packages"
  say "fetching the sources of the libraries to carry"
  install_missing dpkg-dev debian-archive-keyring
  rm -rf "$folder" && mkdir -p "$folder/lists/partial" && cd "$folder" || return
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | tail -1)
  mirror=${mirror:-http://deb.debian.org/debian} # Ubuntu's own has no Debian suites
  for suite in deb:bookworm deb-src:bookworm deb-src:trixie; do
    echo "${suite%:*} [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror ${suite#*:} main"
  done >sources.list
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/lists" -o Dir::State::status=/dev/null -o "Dir::Cache=$PWD"
    -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update >&2
  for package in "${sources[@]}"; do
    "${apt[@]}" source --download-only "$package" >/dev/null
    dpkg-source -q --no-check --extract "${package%/*}"_*.dsc "${package%/*}" >&2
  done
  "${apt[@]}" download "${headers[@]}"
  for package in *.deb; do dpkg-deb --extract "$package" .; done
  rm -rf lists ./*.{bin,deb,dsc,tar.*}
  echo "${wanted[*]}" >filled
)

# configure PRESET [CMAKE_ARGUMENT...]: unless it was done already, here and in the same way.
configure() {
  local directory=$root/build/$1 wanted
  wanted=$(echo "$root $*" && cat "$root/CMakePresets.json")
  [[ -f $directory/build.ninja && $wanted == "$(cat "$directory/configured" 2>/dev/null)" ]] && return
  # A cache remembers its checkout, which may have been moved or copied since.
  local fresh=()
  grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$directory/CMakeCache.txt" || fresh=(--fresh)
  cmake -S "$root" --preset "$@" "${fresh[@]}" --log-level=NOTICE >/dev/null
  echo "$wanted" >"$directory/configured"
}

# build PRESET [TARGET...]: silent when there is nothing to do.
build() {
  local directory=$root/build/$1
  ninja -C "$directory" -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" "${@:2}" </dev/null |
    { grep --line-buffered -vE '^ninja: (Entering|no work)|Re-checking globbed' || true; } >&2
}

# test_with_clang PRESET [CTEST_ARGUMENT...]
test_with_clang() {
  install_lists build test lint
  configure "$1"
  build "$1"
  cd "$root" || return
  ctest --parallel "$(nproc)" --preset "$@"
}
