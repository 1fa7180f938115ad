# Shared by the scripts: installs the Debian packages that are missing.

fail() {
    echo "$*"
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        return 1
    fi
}

# Elsewhere than on Debian's family, `voice-host doctor` names what is missing.
install_packages() {
    command -v apt-get >/dev/null || return 0
    missing=""
    for package; do
        status=$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) || :
        case $status in installed*) ;; *) missing="$missing $package" ;; esac
    done
    [ -n "$missing" ] || return 0
    echo "Instaluji systémové balíčky:$missing"
    as_root apt-get update -qq || : # one unreachable source need not stop the rest
    # shellcheck disable=SC2086
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=120 $missing ||
        fail "Balíčky se nepodařilo nainstalovat. Zkontrolujte připojení k internetu a místo" \
            "na disku, nebo jako správce spusťte: apt-get install$missing"
}
