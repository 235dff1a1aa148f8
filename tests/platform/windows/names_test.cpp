#include "diecast/text/paths.hpp"
#include "platform/files.hpp"

#include "compat/catch.hpp"
#include "platform/portable.hpp"
#include "platform/windows/win32.hpp"

#include <algorithm>

using namespace diecast;
using namespace diecast::platform;
using namespace diecast::portable;

TEST_CASE("Half a surrogate pair has no form as text") {
    CHECK(text::has_text_form(exotic));
    for (const wchar_t* name : {L"a\xD83C", L"\xD83Cz", L"\xDFB2", L"\xDFB2\xD83C", L"\xD83C\xD83C\xDFB2"})
        CHECK_FALSE(text::has_text_form(name));
    CHECK_FALSE(is_work_file(L"\xD83Cz"));
}

TEST_CASE_METHOD(Scratch, "A name that would hide what is written, or that Windows forbids, is refused") {
    const auto [name, cause] = GENERATE(table<const char*, const char*>({{"Act 1: the inn.md", "cannot have"},
                                                                         {"who?.md", "cannot have"},
                                                                         {"nul.md", "device"},
                                                                         {"CON.pdf", "device"}}));
    for (const Status& status : {replace_file(folder / name, [](const Sink& sink) { sink("x"); }),
                                 append_to_file(folder / name, "x")}) {
        REQUIRE_FALSE(status);
        CHECK_THAT(status.error().message, ContainsSubstring(cause));
    }
    CHECK(names().empty());
}

TEST_CASE_METHOD(Scratch, "The drives are listed, and a file that is marked hidden is concealed") {
    CHECK(std::ranges::count(drives(), folder.root_path()) == 1);
    save(note, "");
    CHECK_FALSE(is_concealed(note));
    SetFileAttributesW(note.c_str(), FILE_ATTRIBUTE_HIDDEN);
    CHECK(is_concealed(note));
}
