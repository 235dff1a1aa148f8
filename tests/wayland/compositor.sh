# shellcheck shell=bash
# A Wayland desktop for tests and benchmarks: sway, in a window of Xvfb's, through which xdotool gives it real keys.
# Sourcing this makes $scratch and starts the desktop. Both go, with the script's other jobs, when the script ends.

scratch=$(mktemp -d)

# The newest job is ended first, so that none loses its display. sway no longer heeds a request once it has.
stop_desktop() {
    local job
    for job in $(jobs -p | tac); do
        kill "$job" || continue
        timeout 5 tail --pid "$job" -s 0.05 -f /dev/null || kill -KILL "$job"
    done 2>/dev/null
    rm -rf "$scratch"
}
trap stop_desktop EXIT

# Repeats a command until it succeeds. It gives up at once if the job in $window has ended.
# Usage: await WHAT COMMAND...
await() {
    local deadline=$((SECONDS + 120))
    until "${@:2}" >/dev/null 2>&1; do
        if ((SECONDS > deadline)) || ! kill -0 "${window:-$$}" 2>/dev/null; then
            echo "This did not happen: $1." >&2
            return 1
        fi
        sleep 0.2
    done
}

# Prints what sway knows of the window with this title, as JSON. Fails if there is none.
window_named() { swaymsg -t get_tree | jq -e --arg name "$1" '.. | objects | select(.name == $name and .pid)'; }

keyboard() { DISPLAY=:$(<"$scratch/outer") xdotool "$@"; }

# Sets the array `way` to the environment in which a program's window is "native", or goes through "xwayland".
# Debian 12's two builds of GLFW cannot both be installed, so the one for Wayland is unpacked in the user's cache.
# shellcheck disable=SC2034 # It is for the caller.
choose_way() {
    local program=$1 glfw=${XDG_CACHE_HOME:-$HOME/.cache}/diecast/linux/libglfw3-wayland library
    way=("DISPLAY=$(<"$scratch/desktop/display")")
    [[ $2 == native ]] || return 0
    way=(DISPLAY=)
    library=$(ldd "$program" 2>/dev/null | sed -n 's/.*libglfw.* => \(.*\) (0x.*/\1/p' || true)
    [[ -n $library ]] && ! grep -q wl_compositor "$library" || return 0
    if [[ ! -f $glfw/libglfw.so.3 ]]; then
        (cd "$scratch" && apt-get -qq -o APT::Sandbox::User="$(id -un)" download libglfw3-wayland)
        dpkg-deb --extract "$scratch"/libglfw3-wayland_*.deb "$scratch/glfw"
        install -D "$scratch"/glfw/usr/lib/*/libglfw.so.3 -t "$glfw"
    fi
    way+=("LD_LIBRARY_PATH=$glfw")
}

start_desktop() {
    local user=()
    export XDG_RUNTIME_DIR=$scratch/desktop SWAYSOCK=$scratch/desktop/sway XDG_SESSION_TYPE=wayland
    export LIBGL_ALWAYS_SOFTWARE=1 SDL_AUDIODRIVER=dummy DBUS_SESSION_BUS_ADDRESS=disabled: LC_ALL=C.UTF-8
    unset WAYLAND_DISPLAY DISPLAY
    mkdir -m 700 "$XDG_RUNTIME_DIR"
    # sway tells its children which X display is XWayland's. That admits only sway's user, until xhost adds ours.
    cat >"$XDG_RUNTIME_DIR/config" <<END
swaybg_command -
output * mode 1280x720
xwayland force
exec sh -c 'xhost +si:localuser:$(id -un) >/dev/null && echo \$DISPLAY >$XDG_RUNTIME_DIR/display'
END
    # sway refuses to run as root.
    if ((EUID == 0)); then
        user=(setpriv --reuid nobody --regid nogroup --clear-groups)
        chmod 711 "$scratch"
        chown -R nobody "$XDG_RUNTIME_DIR"
    fi
    Xvfb -displayfd 3 -screen 0 1280x720x24 -noreset 3>"$scratch/outer" 2>/dev/null &
    await "Xvfb starts" test -s "$scratch/outer"
    DISPLAY=:$(<"$scratch/outer") HOME=$XDG_RUNTIME_DIR WLR_BACKENDS=x11 WLR_RENDERER=pixman \
        "${user[@]}" sway -c "$XDG_RUNTIME_DIR/config" &>"$scratch/sway.log" &
    await "sway starts" test -s "$XDG_RUNTIME_DIR/display" || { cat "$scratch/sway.log" >&2 && return 1; }
    export WAYLAND_DISPLAY=wayland-1
    # With no window manager, the keys go to the window under the pointer.
    keyboard mousemove 1270 10
}

start_desktop
