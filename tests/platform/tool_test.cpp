#include "platform/process.hpp"

#include "compat/catch.hpp"
#include "platform/portable.hpp"

using namespace diecast;
using namespace diecast::platform;
using namespace diecast::portable;

namespace {

struct Tools : Scratch {
    Variable path{"PATH", program_folder().string()};
};

} // namespace

TEST_CASE_METHOD(Tools, "A tool is looked for on the PATH") {
    CHECK(has_tool("platform_probe"));
    path.set(folder.string());
    CHECK_FALSE(has_tool("platform_probe"));
    CHECK(feed_tool({"platform_probe"}, [](const Sink&) {}).error().message == "it could not be started");
}

TEST_CASE_METHOD(Tools, "A tool gets its words and its input exactly") {
    std::vector<std::string> command{"platform_probe", "copy", note.string()};
    std::string expected;
    for (const char* word :
         {"", "a b", R"(say "hi")", R"(C:\dir\)", R"(\\"\)", "%PATH% $HOME & | ^ `x` *", "*", exotic}) {
        command.emplace_back(word);
        expected.append(word) += '\n';
    }
    const std::string input = std::string{"\r\n\n\x1A\0\xFF", 6} + std::string(100'000, 'x');
    CHECK(feed_tool(command, [&](const Sink& sink) { CHECK(sink(input)); }));
    const std::string copied = bytes_of(note);
    CHECK(copied.substr(0, expected.size()) == expected);
    CHECK(copied.size() == expected.size() + input.size());
    CHECK(copied.ends_with(input));
}

TEST_CASE_METHOD(Tools, "A tool that gives up only fails the write, and its first line is passed on") {
    const Status status = feed_tool({"platform_probe", "complain"},
                                    [](const Sink& sink) { CHECK_FALSE(sink(std::string(4'000'000, 'x'))); });
    CHECK(status.error().message == "No röom");
}

TEST_CASE_METHOD(Tools, "A request to stop is heard, even one that came early") {
    CHECK(feed_tool({"platform_probe", "interrupt"}, [](const Sink&) {}));
}
