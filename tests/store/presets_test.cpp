#include "store/preset_files.hpp"
#include "store/presets.hpp"
#include "store/user_files.hpp"

#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"

using namespace diecast;
using namespace diecast::store;
using namespace diecast::testing;
using namespace std::string_literals;

namespace {

std::string names_of(const PresetList& list) {
    std::string names;
    for (const Preset& preset : list)
        names += (names.empty() ? "" : " ") + preset.name;
    return names;
}

Result<PresetFile> read_bytes(const std::string& bytes) {
    const TemporaryFolder folder;
    write_file(folder / "file", bytes);
    return read_preset_file(folder / "file");
}

} // namespace

TEST_CASE("Presets keep their order and their groups, and two copies keep each other's") {
    const TemporaryFolder folder;
    Store store{folder.path()};
    const PresetList saved =
        save_presets(store, {},
                     {{.name = "Bow", .rules = dice::Rules::roll20, .group = "Ann", .key = "F2"},
                      {.name = "Ice", .group = "Bo"},
                      {.name = "Axe", .group = "Ann"},
                      {.name = "Luck"}});
    CHECK(names_of(saved) == "Luck Bow Axe Ice");
    Store other{folder.path()};
    CHECK(presets(other) == saved);

    PresetList fewer = saved;
    fewer.erase(fewer.begin() + 1);
    PresetList more = saved;
    put(more, {.name = "Fire", .group = "Bo"});
    save_presets(store, saved, fewer);
    save_presets(other, saved, more);
    CHECK(names_of(presets(store)) == "Luck Axe Ice Fire");
}

TEST_CASE("A preset moves within its group, and at the group's end takes the group along") {
    PresetList list{
        {1, "a", "", {}, "X"}, {2, "b", "", {}, "X"}, {3, "c", "", {}, "Y"}, {4, "d", "", {}, "Y"}};
    const auto moved = [&](std::int64_t id, bool up) {
        move(list, id, up);
        return names_of(list);
    };
    CHECK(moved(1, true) == "a b c d");
    CHECK(moved(1, false) == "b a c d");
    CHECK(moved(1, false) == "c d b a");
    CHECK(moved(1, false) == "c d b a");
    CHECK(moved(2, true) == "b a c d");
}

TEST_CASE("A key rolls one preset, and is never one that types or is taken") {
    PresetList list{{.id = 1, .name = "a", .key = "F2"}};
    put(list, *checked({.name = "b", .formula = "d6", .key = "f2"}));
    CHECK(list[0].key.empty());
    CHECK(list[1].key == "F2");
    for (const char* key : {"A", "1", "Shift+1", "F11", "Ctrl+0", "Ctrl++", "Delete"})
        CHECK_FALSE(checked({.name = "b", .formula = "d6", .key = key}));
}

TEST_CASE("Plain lines mean the same however they were saved") {
    const std::string bytes = GENERATE(
        "Épée: 1d8 + dex\nL’arc: 2d6\n"s, "\xEF\xBB\xBFÉpée: 1d8 + dex\r\nL’arc: 2d6"s,
        "Épée: 1d8 + dex\rL’arc: 2d6\r"s, "\n# Mine: all\n\tÉpée\t:\t1d8 + dex \t\n \n// x\nL’arc\t2d6\n"s,
        "Épée：1d8 + dex\nL’arc\u00A0:\u30002d6\n\x1A"s, "E\u0301pe\u0301e: 1d8 + dex\n\uFEFFL’arc: 2d6"s,
        "```text\nÉpée: 1d8 + dex\nL’arc: 2d6\n```\n"s);
    const Result<PresetFile> file = read_bytes(bytes);
    REQUIRE(file);
    CHECK(file->problems.empty());
    CHECK(file->presets ==
          PresetList{{.name = "Épée", .formula = "1d8 + dex"}, {.name = "L’arc", .formula = "2d6"}});
}

TEST_CASE("A bad line is reported with its number and cause, and the rest are read") {
    const PresetFile file =
        *read_bytes("Axe: d12\r\n\r\nno colon\r\nBow: 2d6 +\r\n: d4\r\nNote: banana\r\nHit: Sword: d20");
    CHECK(file.presets ==
          PresetList{{.name = "Axe", .formula = "d12"}, {.name = "Hit: Sword", .formula = "d20"}});
    REQUIRE(file.problems.size() == 4);
    CHECK(file.problems[0].starts_with("Line 3: It has no colon"));
    CHECK(file.problems[1].starts_with("Line 4: "));
    CHECK(file.problems[2] == "Line 5: A preset needs a name.");
    CHECK_THAT(file.problems[3], ContainsSubstring("banana"));
}

TEST_CASE("Either format gives back all that was exported, whatever the names") {
    PresetList list;
    for (const char* name :
         {"{x}", "#1", "[a]", "a: d4", "\"q\"", "\"", "12\" bow", "火：球", "// ", "back\\slash", "a]b"})
        list.push_back(
            *checked({.name = name, .formula = "2d6 [fire: hot]", .group = list.size() < 2 ? "" : name}));
    list[3].rules = dice::Rules::roll20;
    list[4].key = "Alt+0";
    for (const std::string& text : {presets_as_lines(list), presets_as_json(list), presets_as_array(list)}) {
        INFO(text);
        const Result<PresetFile> file = read_bytes(text);
        REQUIRE(file);
        CHECK(file->presets == list);
    }
}

TEST_CASE("Exported lines are never taken for a fenced block, or for JSON with a comment") {
    const Preset preset = GENERATE(Preset{.name = "```x", .formula = "1d6"},
                                   Preset{.name = "/*", .formula = "1d6 # */", .group = "1"});
    CHECK(read_bytes(presets_as_lines({preset}))->presets == PresetList{preset});
}

TEST_CASE("The first version of the JSON file opens, and what cannot be read says why") {
    const auto file = read_bytes(R"({"format": "diecast-presets", "version": 1, "later": 0, "presets": [
        {"name": "Axe", "formula": "d12", "rules": "d20", "group": "Ann", "key": "F2", "later": []}, {"name": "Bow"}]})");
    CHECK(file->presets == PresetList{{0, "Axe", "d12", dice::Rules::d20, "Ann", 0, "F2"}});
    CHECK(file->problems == std::vector{"Preset 2: A preset needs a formula."s});

    const auto refusal = [](const std::string& bytes) { return read_bytes(bytes).error().message; };
    CHECK_THAT(refusal(R"({"version": 2, "presets": []})"), ContainsSubstring("newer version"));
    CHECK_THAT(refusal("{\n\"presets\": [{\"name\""), ContainsSubstring("line 2"));
    CHECK_THAT(refusal("PK\3\4\0\0"s), ContainsSubstring("line 1 is not UTF-8 text"));
}

TEST_CASE("Importing overwrites nothing, and importing again doubles nothing") {
    PresetList list{{.id = 1, .name = "Axe", .formula = "d12", .key = "F1"}};
    const PresetList incoming{{.name = "axe", .formula = "d12"},
                              {.name = "Axe", .formula = "d10", .key = "F1"},
                              {.name = "Axe", .formula = "d8", .group = "Ann"}};
    const Merged first = merge(list, incoming);
    CHECK(first.summary() == "Added 2 presets; 1 was there already.");
    CHECK(first.notes.size() == 2);
    CHECK(merge(list, incoming).added == 0);
    CHECK(names_of(list) == "Axe Axe (2) Axe");
    CHECK(list[1].key.empty());
}

TEST_CASE("Many presets of one name take the numbers that are free, in order") {
    PresetList list{{.id = 1, .name = "Axe (3)", .formula = "d3"},
                    {.id = 2, .name = "axe (4)", .formula = "d20"}};
    PresetList incoming;
    for (const char* formula : {"d1", "d2", "d1", "d4", "d3", "d5"})
        incoming.push_back({.name = "Axe", .formula = formula});
    CHECK(merge(list, incoming).summary() == "Added 4 presets; 2 were there already.");
    CHECK(names_of(list) == "Axe (3) axe (4) Axe Axe (2) Axe (5) Axe (6)");
    CHECK(merge(list, incoming).added == 0);
    CHECK(free_name(list, {.id = 9, .name = "Axe"}) == "Axe (7)");
}

TEST_CASE("A formula that only the first edition accepted is not typed anew, but is never dropped") {
    const PresetList list{{.name = "Morale", .formula = "2d6>=7"},
                          {.name = "Luck", .formula = "1d6!>6 + dex"},
                          {.name = "Axe", .formula = "d12"}};
    CHECK(checked(list[0]).error().suggestions.size() == 2);
    for (const std::string& text : {presets_as_lines(list), presets_as_json(list)}) {
        const PresetFile file = *read_bytes(text);
        CHECK(file.presets == list);
        PresetList imported;
        const Merged merged = merge(imported, file.presets);
        CHECK(imported == list);
        REQUIRE(merged.notes.size() == 2);
        CHECK_THAT(merged.notes[0],
                   ContainsSubstring("'Morale' will not roll") && ContainsSubstring("(2d6)"));
    }
}

TEST_CASE("Text from Roll20 or Foundry can be saved and imported, before its names have values") {
    const Preset preset{.name = "Pasted",
                        .formula = GENERATE("/r 1d20 Attack", "[[/r 1d20]]{Hit}", "1d20 + @{str}", "@{str}",
                                            "1d20 + ?{Bonus: any|0}",
                                            "/gmroll 1d20 + @{selected|Dex Mod} + @{pb} Stealth",
                                            "[[/r 1d20 + @abilities.dex.mod + @prof]]{Dodge}")};
    INFO(preset.formula);
    CHECK(checked(preset));
    CHECK(read_bytes(presets_as_lines({preset}))->presets == PresetList{preset});
    CHECK(read_bytes(presets_as_json({preset}))->presets == PresetList{preset});
}

TEST_CASE("An export replaces a file in one step, and never the database") {
    const TemporaryFolder folder;
    write_file(folder / "old.txt", "old");
    std::string seen_meanwhile;
    CHECK(write_text_file(folder / "old.txt", [&](const platform::Sink& write) {
        write(std::string(100'000, 'x'));
        seen_meanwhile = read_file(folder / "old.txt");
    }));
    CHECK(seen_meanwhile == "old");
    CHECK_THAT(write_preset_file(folder / "none/new.txt", {}, false).error().message,
               ContainsSubstring("No such file"));
    const Store store{folder.path()};
    CHECK_FALSE(write_preset_file(folder / Store::file_name, {}, false));
}

TEST_CASE("A preset keeps its style, and a pack's die, in the database and in both kinds of file") {
    const TemporaryFolder folder;
    Store store{folder.path()};
    const Result<Preset> styled =
        checked({.name = "Storm", .formula = "3d{weather}", .style = " Sea: Glass"});
    REQUIRE(styled);
    save_presets(store, {}, {*styled, {.name = "Axe", .formula = "1d12"}});
    const PresetList stored = presets(store);
    for (const std::string& text : {presets_as_lines(stored), presets_as_json(stored)}) {
        const Result<PresetFile> file = read_bytes(text);
        REQUIRE(file);
        REQUIRE(file->presets.size() == 2);
        CHECK(file->presets[0].style == "Sea: Glass");
        CHECK(file->presets[1].style.empty());
    }
}
