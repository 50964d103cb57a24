# shellcheck shell=bash
# Installs what is missing and builds. Sourced by the scripts, which never rely on an earlier install.

repository=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

build_packages=(gcc libc6-dev make cmake pkg-config libglib2.0-dev libyaml-dev libjansson-dev
    ocl-icd-opencl-dev opencl-c-headers pocl-opencl-icd)
# shellcheck disable=SC2034 # for the scripts that source this one
test_packages=(git locales python3 python3-jsonschema python3-yaml libmpfr-dev oclgrind)
# shellcheck disable=SC2034 # tests use this one, whatever else the machine has registered
test_driver=${CLCONFORM_TEST_DRIVER:-/etc/OpenCL/vendors/pocl.icd}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# need_packages PACKAGE...: Debian's names. Elsewhere it can only say what they are.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: $*" >&2
        return 0
    fi
    local package missing=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing: ${missing[*]}" >&2
    as_root apt-get -qq update >&2
    quietly as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --no-install-recommends "${missing[@]}"
}

# quietly COMMAND...: shows the output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

# from_conda_forge PREFIX PACKAGE
from_conda_forge() {
    local installer
    installer=$(command -v micromamba || command -v mamba || command -v conda) || {
        echo "$2 comes from conda-forge: install micromamba, mamba or conda first." >&2
        return 1
    }
    echo "Installing: $2, from conda-forge" >&2
    quietly "$installer" create --yes --prefix "$1" --override-channels --channel conda-forge "$2"
}

# build_in DIRECTORY [CMAKE-OPTION...]
build_in() {
    local directory=$1
    shift
    need_packages "${build_packages[@]}"
    [ -f "$directory/CMakeCache.txt" ] || echo "Building in $directory" >&2
    quietly cmake -S "$repository" -B "$directory" "$@"
    quietly cmake --build "$directory" --parallel "$(nproc)" ${BUILD_TARGET:+--target "$BUILD_TARGET"}
}

# gate_suite [RUN-OPTION...]: runs the bundled suite. A driver with no file in expected/ has faults
# that nobody has triaged, which say nothing about this checkout, so only the others can fail it.
gate_suite() {
    local report=$repository/build/suite.json
    rm -f "$report"
    "$repository/build/clconform" run "$repository/cases" --json "$report" "$@" |
        grep -vE '^(PASS|SKIP|KNOWN) ' || true
    python3 "$repository/scripts/lib/gate.py" "$report"
}
