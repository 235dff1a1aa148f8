# shellcheck shell=bash disable=SC2154 # The variables are those of build-libraries, which sources this file.
# Collects the notices of the libraries and of the compiler's run time in PREFIX/share/notices:
#   NAME.txt           Debian's copyright file, or upstream's licence
#   common-licenses/   the licences that Debian's files name in place of quoting them
#   list.tsv           each one's name, version, and "LGPL" or "-"

# Prints the upstream version of a library.
version_of() {
    local name=$1 version
    case ${origin[$name]} in
    debian | upstream) version=$(find "$work/src/$name" -name '*.orig.tar.*' ! -name '*.asc' -printf '%f' | sed -E 's/.*_(.*)\.orig\..*/\1/') ;;
    binary) version=$(dpkg-deb --field "$work/src/$name"/*.deb Version) ;;
    installed) version=$(dpkg-query --show --showformat '${source:Upstream-Version}' "${package[$name]}") ;;
    esac
    echo "${version%%+*}"
}

notice_of() {
    local name=$1
    case ${origin[$name]} in
    debian) tar -xOf "$work/src/$name"/*.debian.tar.* debian/copyright ;;
    upstream) tar -xOf "$work/src/$name"/*.orig.tar.*[z2] --wildcards --no-wildcards-match-slash "*/${licence_file[$name]}" ;;
    binary) dpkg-deb --fsys-tarfile "$work/src/$name"/*.deb | tar -xO "./usr/share/doc/${package[$name]}/copyright" ;;
    installed) cat "/usr/share/doc/${package[$name]}/copyright" ;;
    esac
}

# Prints a field of the record of one of the compiler's packages.
conda_field() { jq -er ".$2" "$work/compiler/conda-meta/$1"-[0-9]*.json; }

# Prints the licence files that came with one of the compiler's packages.
conda_notice() {
    local folder
    folder=$(conda_field "$1" link.source)
    find "$folder/info/licenses" -type f -print0 | sort -z | xargs -0 cat
}

collect_notices() {
    local notices=$prefix/share/notices name version part
    rm -rf "$notices"
    mkdir -p "$notices/common-licenses"
    {
        for name in "${libraries[@]}"; do
            [[ ${origin[$name]} != own && -e $work/stamps/$name ]] || continue
            notice_of "$name" >"$notices/$name.txt"
            version=$(version_of "$name")
            printf '%s\t%s\t%s\n' "$name" "$version" "${copyleft[$name]}"
        done

        cat "$work/compiler/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION" /usr/share/common-licenses/GPL-3 >"$notices/gcc-runtime.txt"
        version=$(conda_field gcc_impl_win-64 version)
        printf 'gcc-runtime\t%s\t-\n' "$version"
        for part in crt headers winpthreads; do
            conda_notice "mingw-w64-ucrt-x86_64-$part-git" >"$notices/mingw-w64-$part.txt"
            version=$(conda_field "mingw-w64-ucrt-x86_64-$part-git" version)
            printf 'mingw-w64-%s\t%s\t-\n' $part "$version"
        done
    } >"$notices/list.tsv"

    for name in /usr/share/common-licenses/*; do
        if grep -qF "$name" "$notices"/*.txt; then cp "$name" "$notices/common-licenses"; fi
    done
}
