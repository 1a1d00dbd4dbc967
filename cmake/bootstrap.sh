# Shared by ./run, ./test, bench/run and .ci/run, which set $root. Progress goes to standard error.
build_folder=$root/build
build_options=()

# install_packages NAME...: installs those that are missing.
install_packages() {
    command -v dpkg-query >/dev/null || return 0 # Not Debian: CMake names whatever is missing.
    local installed package missing=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing ${missing[*]}" >&2
    local as_root=()
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# install_listed FILE...: the same, for lists in cmake/.
install_listed() {
    local packages
    mapfile -t packages < <(cd "$root/cmake" && grep -hv '^#' "$@")
    install_packages "${packages[@]}"
}

# install_page_tools: what package.json lists for testing and linting the pages.
install_page_tools() {
    # A Node.js from elsewhere brings its own npm, which Debian's would displace.
    command -v npm >/dev/null || install_packages nodejs npm
    [ "$root/node_modules/.package-lock.json" -nt "$root/package-lock.json" ] ||
        npm ci --prefix "$root" --no-audit --no-fund --loglevel=error >&2
}

# use_sanitizers: makes `build` use a folder of its own, with AddressSanitizer and UBSan.
use_sanitizers() {
    install_listed packages-sanitize.txt
    build_folder=$root/build-sanitized
    build_options=(-DCMAKE_CXX_COMPILER=clang++ -DFULCRUM_SANITIZE=ON)
    export FULCRUM_SANITIZED=1 UBSAN_OPTIONS=print_stacktrace=1
}

# build TARGET [CMAKE_OPTION...]: silent when there is nothing to do.
build() {
    local target=$1
    shift
    mkdir -p "$build_folder"
    (
        flock 9 # Two commands started together must not build over each other.
        if [ ! -f "$build_folder/build.ninja" ] || [ $# -gt 0 ]; then
            cmake -S "$root" -B "$build_folder" -G Ninja --log-level=WARNING "${build_options[@]}" "$@" >/dev/null
        fi
        local quiet=()
        [ -t 2 ] || quiet=(--quiet)
        [ -x "$build_folder/fulcrum" ] || echo "Building Fulcrum; the first time takes about ten minutes on two cores." >&2
        ninja -C "$build_folder" -j "$(nproc)" "${quiet[@]}" "$target" >&2
    ) 9>"$build_folder/.lock"
}
