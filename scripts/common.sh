# Shared by the other scripts; not a program.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# install_packages LIST...: installs what is missing from scripts/packages/LIST.txt.
install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian: install the equivalents of the packages in scripts/packages." >&2
    return
  fi
  local list package missing=()
  for list in "$@"; do
    while read -r package; do
      if [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
        missing+=("$package")
      fi
    done < <(sed 's/[[:space:]]*#.*//; /^$/d' "$root/scripts/packages/$list.txt")
  done
  ((${#missing[@]} > 0)) || return 0

  local as_root=(env)
  ((EUID == 0)) || as_root=(sudo env)
  echo "Installing missing Debian packages: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [CMAKE OPTION...]
configure() {
  cmake -S "$root" -B "$root/$1" -G Ninja --log-level=WARNING "${@:2}" >&2
}

# build FOLDER [TARGET...]
build() {
  ninja -C "$root/$1" -j "$(nproc)" "${@:2}" >&2
}
