# Writes OUTPUT, a source file that holds the bytes of FILES. See assets/assets.hpp.
set(entries "")
foreach(path IN LISTS FILES)
    string(REGEX MATCH "[^/]+/[^/]+$" name "${path}")
    file(READ "${path}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND entries "        {\"${name}\", \"${bytes}\"sv},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"assets/assets.hpp\"

std::span<const diecast::assets::File> diecast::assets::all() {
    using namespace std::string_view_literals;
    static constexpr File files[] = {
${entries}    };
    return files;
}
")
