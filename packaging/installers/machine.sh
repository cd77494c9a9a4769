# shellcheck shell=bash
# What the builds and the proofs share: a cache outside the checkout, chroots in it, and the build's tools.

INSTALLERS=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
source "$INSTALLERS/../setup.sh"
CACHE=$(realpath -m "${WORDLE_PARTY_CACHE:-$HOME/.cache/wordle-party-build}")
mkdir -p "$CACHE"
export WORDLE_PARTY_CACHE=$CACHE

need_root() { ((EUID == 0)) || fail "$0 uses a chroot, so run it as root."; }

# A download can fail by chance.
retry() { "$@" || { sleep 5 && "$@"; } || { sleep 30 && "$@"; }; }

debian_mirror() {
    if [[ -z ${DEBIAN_MIRROR:-} ]]; then
        # shellcheck disable=SC2016
        local targets=(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian')
        [[ -n $("${targets[@]}") ]] || apt-get -qq update >&2 || true
        DEBIAN_MIRROR=$("${targets[@]}" | sed -n 1p)
    fi
    [[ -n $DEBIAN_MIRROR ]] || fail "apt's settings name no mirror of Debian. Give one in DEBIAN_MIRROR."
    echo "$DEBIAN_MIRROR"
}

# Mounts are made only in private namespaces, where rm cannot see them. This guards against anyone else's.
remove_chroot() {
    ! grep -qF " $(realpath -m "$1")/" /proc/self/mounts || fail "Something is mounted in $1. Unmount it first."
    rm -rf --one-file-system "$1"
}

bootstrap() {
    remove_chroot "$2"
    unshare --mount debootstrap --variant=minbase "$1" "$2" "$3" >"$2.log" 2>&1 || { tail "$2.log" >&2 && false; }
}

# make_chroot FOLDER SUITE [PACKAGE...] does nothing if the folder was made so before.
make_chroot() {
    local root=$1 suite=$2 mirror
    if stamped "$root/.made" "${*:2}"; then return; fi
    require_packages debootstrap debian-archive-keyring
    mirror=$(debian_mirror)
    say "Making a chroot of Debian $suite in $root"
    retry bootstrap "$suite" "$root" "$mirror"
    # The chroot reaches the mirror as this machine does.
    apt-config dump | { grep -iE '^Acquire::https?::' || true; } >"$root/etc/apt/apt.conf.d/90host"
    echo 'Acquire::Retries "3";' >>"$root/etc/apt/apt.conf.d/90host"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/unsafe-io"
    (($# == 2)) || chroot_install "$root" "${@:3}"
    echo "${*:2}" >"$root/.made"
}

chroot_install() {
    local apt=("$INSTALLERS/enter" "$1" env DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8 apt-get -qq -o Dpkg::Use-Pty=0)
    retry "${apt[@]}" update
    retry "${apt[@]}" install -y --no-install-recommends "${@:2}" >/dev/null
}
