#include "cli/linux/shell.hpp"
#include "limits/capped.hpp"

#include <algorithm>

using namespace diecast::testing;

namespace {

const std::string opening = R"({"format": "diecast-character", "version": 1, "name": "Brom", "hit_points": 5,
    "classes": [{"name": "Fighter", "kind": "fighter", "level": 1}], )";

std::string bags(std::size_t depth) {
    return repeated(R"({"name":"Bag","contents":[)", depth - 1) + R"({"name":"Pearl"})" +
           repeated("]}", depth - 1);
}

/// In the binary format, with `size` bytes in all. Nearly all are the letters of its description.
std::string binary_of(std::size_t size) {
    std::string bytes = "\xD9\xD9\xF7\x83\x71"
                        "diecast-character\x01\xA1\x6B"
                        "description\x7A";
    const std::size_t letters = size - bytes.size() - 4;
    for (const unsigned shift : {24U, 16U, 8U, 0U})
        bytes += static_cast<char>(letters >> shift);
    return bytes + std::string(letters, '~');
}

struct Files {
    TemporaryFolder folder;
    std::string file = folder / "Brom.json";
    std::string saved = folder / "Brom.character";
    std::string pdf = folder / "Brom.pdf";

    void check_refused_by_all(const std::string& bytes, const std::string& limit) const {
        write_file(file, bytes);
        check_refused({"character", "show", file}, limit);
        check_refused({"character", "level", file, "fighter", "2"}, limit);
        check_refused({"character", "print", file, "--pdf", pdf}, limit);
        check_refused({"roll", "d20", "--character", file}, limit);
        CHECK((read_file(file) == bytes));
    }
};

} // namespace

TEST_CASE_METHOD(Files, "Equipment may be 1,000 deep") {
    write_file(file, opening + R"("equipment": [)" + bags(1000) + "]}");
    output_of({"character", "level", file, "fighter", "2"});
    output_of({"character", "level", file, "fighter", "3", "--out", saved});
    CHECK(count_of("(1000 deep) Pearl\n", output_of({"character", "show", saved})) == 1);
    const std::string json = output_of({"character", "show", saved, "--json"});
    CHECK(count_of(R"("level":3)", json) == 1);
    CHECK(count_of(repeated("]}", 1001), json) == 1);

    output_of({"character", "print", saved, "--pdf", pdf});
    const std::string printed = diecast::cli::run_command("pdftotext '" + pdf + "' -").output;
    CHECK(count_of("Bag", printed) == 999);
    CHECK(count_of("Pearl", printed) == 1);
}

TEST_CASE_METHOD(Files, "Equipment may be no deeper") {
    check_refused_by_all(opening + R"("equipment": [)" + bags(1001) + "]}", "1,000 deep");
    write_file(file, opening + R"("equipment": [)" + bags(300'000) + "]}");
    check_refused({"character", "show", file}, "1,000 deep");
}

TEST_CASE_METHOD(Files, "A character file may be 16 MiB of the deepest equipment") {
    const std::string item = bags(1000) + std::string(25'000, ' ') + ',';
    const std::string text = filled(opening + R"("equipment": [)", item, R"({"name":"Rope"}]})");
    write_file(file, text);
    output_of({"character", "level", file, "fighter", "2", "--out", saved}, Memory::some);
    const std::string shown = output_of({"character", "show", saved}, Memory::some);
    CHECK(count_of("(1000 deep) Pearl\n", shown) == count_of("Pearl", text));
    CHECK(count_of("Rope", shown) == 1);

    check_refused_by_all(text + '\n', "larger than 16 MiB");
}

TEST_CASE_METHOD(Files, "A binary file may be 16 MiB, and is never saved any larger") {
    const std::string bytes = binary_of(16 * mebibyte);
    write_file(saved, bytes);
    CHECK(std::ranges::count(output_of({"character", "show", saved, "--json"}), '~') ==
          std::ranges::count(bytes, '~'));
    check_refused({"character", "level", saved, "fighter", "2"}, "larger than 16 MiB");
    CHECK((read_file(saved) == bytes));

    check_refused_by_all(binary_of(16 * mebibyte + 1), "larger than 16 MiB");
}

TEST_CASE_METHOD(Files, "16 MiB of tiny values are refused before they fill memory") {
    write_file(file, filled(opening + R"("pets": [)", "{},", "{}]}"));
    check_refused({"character", "show", file}, "a million values");
}
