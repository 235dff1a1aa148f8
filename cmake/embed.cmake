# Writes OUTPUT, a source file that holds the bytes of FILES. See assets/assets.hpp.
# Another library may give its own HEADER, which declares File and all() in NAMESPACE.
if(NOT HEADER)
    set(HEADER assets/assets.hpp)
    set(NAMESPACE diecast::assets)
endif()

set(entries "")
foreach(path IN LISTS FILES)
    string(REGEX MATCH "[^/]+/[^/]+$" name "${path}")
    file(READ "${path}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND entries "        {\"${name}\", \"${bytes}\"sv},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"${HEADER}\"

std::span<const ${NAMESPACE}::File> ${NAMESPACE}::all() {
    using namespace std::string_view_literals;
    static constexpr File files[] = {
${entries}    };
    return files;
}
")
