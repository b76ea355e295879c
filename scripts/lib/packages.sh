# shellcheck shell=bash
# Sourced by the scripts, from the top of the checkout.
#
# A list in scripts/packages/ has one Debian package a line. "a | b" takes the first that is
# installed, or else the first that the system offers. "package = command" is met by any such command
# on the PATH, so that a Node.js from elsewhere is left in place.

package_lines() {
  local list
  for list in "$@"; do grep -vE '^\s*(#|$)' "scripts/packages/$list.txt"; done
}

is_installed() {
  [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

is_met() {
  local package
  if [[ $1 == *=* ]] && command -v "${1##*= }" >/dev/null; then return 0; fi
  for package in $(tr '|' ' ' <<<"${1%%=*}"); do
    if is_installed "$package"; then return 0; fi
  done
  return 1
}

offered_choice() {
  local package
  for package in $(tr '|' ' ' <<<"${1%%=*}"); do
    if [[ -n $(apt-cache madison "$package") ]]; then break; fi
  done
  echo "$package"
}

clang_tidy_program() { command -v clang-tidy-22 || echo clang-tidy-19; }

# ensure_packages LIST... installs what is missing of those lists.
ensure_packages() {
  local line missing=() packages=() as_root=()
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This system has no apt. If the next step fails, install its equivalents of:" >&2
    package_lines "$@" | sed -E 's/ *[|=].*//' | xargs | fold -s -w 96 | sed 's/^/  /' >&2
    return 0
  fi
  while read -r line; do
    is_met "$line" || missing+=("$line")
  done < <(package_lines "$@")
  ((${#missing[@]})) || return 0

  echo "Installing: $(printf '%s\n' "${missing[@]}" | sed -E 's/ *[|=].*//' | xargs)" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. Install them with apt-get as root, then run this again." >&2
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  for line in "${missing[@]}"; do packages+=("$(offered_choice "$line")"); done
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${packages[@]}" </dev/null >&2
}
