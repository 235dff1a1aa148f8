#include "diecast/notes/vault.hpp"

#include "compat/catch.hpp"
#include "diecast/text/files.hpp"
#include "notes/vault/indexed.hpp"
#include "support/temporary_folder.hpp"
#include "support/text.hpp"

#include <algorithm>

using namespace diecast;
using namespace diecast::notes;
using namespace std::string_literals;
using Strings = std::vector<std::string>;
using testing::blamed;
using testing::TemporaryFolder;
using testing::vault_of;
using testing::write_file;
namespace fs = std::filesystem;

namespace {

std::string said(const Result<std::string>& result) {
    return result ? *result : result.error().message;
}

} // namespace

TEST_CASE("Vault: links resolve as in Obsidian, and never leave the folder") {
    const TemporaryFolder folder;
    write_file(folder / "Secret.md", "");
    const auto vault = vault_of(folder / "v", {{"Top.md", ""},
                                               {"A/Top.md", ""},
                                               {"A/Orc.md", ""},
                                               {"B/C/Orc.md", ""},
                                               {"B/Cafe\u0301 v1.2.MD", ""},
                                               {"Дракон.md", ""}});
    CHECK(said(vault->resolve("top", "B/x.md")) == "Top.md");
    CHECK(said(vault->resolve("./top.md", "A/Orc.md")) == "A/Top.md");
    CHECK(said(vault->resolve("orc", "A/Top.md")) == "A/Orc.md");
    CHECK(said(vault->resolve("c\\orc")) == "B/C/Orc.md");
    CHECK(said(vault->resolve("../../A/Orc", "B/C/Orc.md")) == "A/Orc.md");
    CHECK(said(vault->resolve("CAFÉ v1.2")) == "B/Cafe\u0301 v1.2.MD");
    CHECK(said(vault->resolve("дракон")) == "Дракон.md");
    CHECK(said(vault->resolve("", "A/Orc.md")) == "A/Orc.md");
    CHECK(said(vault->resolve("Orc")) ==
          "'Orc' could be 'A/Orc.md' or 'B/C/Orc.md'. Write more of its path.");
    CHECK(said(vault->resolve("rc")) == "There is no note named 'rc'.");
    CHECK(said(vault->resolve("../Secret", "Top.md")) == "'../Secret' leads outside the folder of notes.");
    CHECK_FALSE(vault->resolve(""));
    CHECK_FALSE(vault->document("../Secret.md"));
    CHECK_FALSE(vault->document((folder / "Secret.md").string()));
    CHECK(*vault->file("A/New.md") == vault->folder() / "A/New.md");
}

TEST_CASE("Vault: tags and search") {
    const TemporaryFolder folder;
    const auto vault = vault_of(folder.path(), {{"b.md", "#npc #npc/elf The Old Mill"},
                                                {"a.md", "---\ntags: [NPC/Elf/high]\n---\nCAFE\u0301"},
                                                {"mill.md", "#npcs"}});
    CHECK(vault->tagged("#NPC") == Strings{"a.md", "b.md"});
    CHECK(vault->tagged("npc/elf/high") == Strings{"a.md"});
    CHECK(vault->tagged("elf").empty());
    CHECK(vault->search("MILL") == Strings{"mill.md", "b.md"});
    CHECK(vault->search("mill old") == Strings{"b.md"});
    CHECK(vault->search("café #npc") == Strings{"a.md"});
    CHECK(vault->search(" ") == vault->paths());
}

TEST_CASE("Vault: a note that is not UTF-8 is named, and does not stop its folder") {
    const std::string windows = "---\r\nSt\xE4rke: 3\r\n---\r\n#caf\xE9";
    const TemporaryFolder folder;
    const auto vault = vault_of(folder.path(), {{"mark.md", "\xEF\xBB\xBF---\nStärke: 3\n---\n#café"},
                                                {"old.md", "---\rSta\u0308rke: 3\r---\r#cafe\u0301"},
                                                {"wide.md", testing::as_utf16(windows)},
                                                {"windows.md", windows}});
    CHECK(vault->tagged("café").size() == 2);
    for (const char* path : {"mark.md", "old.md"})
        CHECK(vault->names(path)("stÄrke") == 3.0);
    CHECK(blamed(*vault) == Strings{"wide.md:0", "windows.md:0"});
    CHECK_THAT(vault->document("windows.md").error().message,
               ContainsSubstring("windows.md") &&
                   ContainsSubstring("line 2 is not UTF-8 text; save it as UTF-8"));
}

TEST_CASE("Vault: a link or a path that is not UTF-8 gets an error") {
    const TemporaryFolder folder;
    const auto vault = vault_of(folder.path(), {{"café.md", ""}});
    CHECK(vault->resolve("café", ""));
    CHECK_FALSE(vault->resolve("caf\xE9", ""));
    CHECK_THAT(vault->document("caf\xE9.md").error().message, ContainsSubstring("Cannot read"));
}

TEST_CASE("Vault: what is hidden or is no note does no harm") {
    const TemporaryFolder folder;
    const auto vault = vault_of(folder.path(), {{"Good.md", ""},
                                                {".trash/Old.md", ""},
                                                {"._Good.md", ""},
                                                {"map.png", ""},
                                                {"Binary.md", "\x89PNG\0\0\0\0"s},
                                                {"Broken.md", "---\na: b: c\n---"}});
    CHECK(vault->paths() == Strings{"Binary.md", "Broken.md", "Good.md"});
    CHECK(blamed(*vault) == Strings{"Binary.md:0", "Broken.md:2"});
    CHECK_FALSE(vault->document("Binary.md"));
    CHECK_FALSE(Vault::index(folder / "missing"));
    CHECK_FALSE(Vault::index(folder / "Good.md"));
}

TEST_CASE("Vault: a note may be 16 MiB, and no more") {
    const TemporaryFolder folder;
    const std::string largest = std::string(text::largest_file - 5, 'x') + " #end";
    const auto vault = vault_of(folder.path(), {{"fits.md", largest}, {"over.md", largest + "\n"}});
    CHECK(vault->tagged("end") == Strings{"fits.md"});
    CHECK(vault->problems() ==
          std::vector<FileProblem>{{"over.md", 0, "The note cannot be read: it is larger than 16 MiB."}});
}

TEST_CASE("Vault: changes are seen, even those that keep a note's size and time") {
    const TemporaryFolder folder;
    const auto vault = vault_of(folder.path(), {{"a.md", "#one [n:: 1]"}, {"b.md", ""}});
    CHECK(*Vault::reindex(vault) == vault);
    CHECK(*vault->document("a.md") == *vault->document("a.md"));

    const auto written = fs::last_write_time(folder / "a.md");
    write_file(folder / "a.md", "#two [n:: 2]");
    fs::last_write_time(folder / "a.md", written);
    CHECK(vault->names("a.md")("n") == 2.0);

    write_file(folder / "a.md", "#three");
    fs::rename(folder / "b.md", folder / "c.md");
    const auto later = *Vault::reindex(vault);
    CHECK(later->paths() == Strings{"a.md", "c.md"});
    CHECK(later->tagged("three") == Strings{"a.md"});
    CHECK(vault->tagged("one") == Strings{"a.md"});
}

TEST_CASE("Vault: indexing tells its progress, and can be cancelled") {
    const TemporaryFolder folder;
    for (int number = 0; number < 300; ++number)
        write_file(folder / (std::to_string(number) + ".md"), "#all ~~a~~");
    std::vector<std::size_t> steps;
    const Progress progress = [&](std::size_t done, std::size_t total) {
        if (total == 300)
            steps.push_back(done);
    };
    CHECK((*Vault::index(folder.path(), progress))->tagged("all").size() == 300);
    CHECK(std::ranges::is_sorted(steps));
    CHECK(steps.back() == 300);
    steps.clear();
    CHECK_FALSE(Vault::index(folder.path(), progress, [&] { return !steps.empty(); }));
    CHECK(steps.size() == 1);
}

TEST_CASE("Vault: a change to a large note is seen, whether it is old or has just been written") {
    const TemporaryFolder folder;
    const auto write = [&](const std::string& field, fs::file_time_type time) {
        write_file(folder / "a.md", field + "\n\n" + std::string(300'000, 'x'));
        fs::last_write_time(folder / "a.md", time);
    };
    const auto now = fs::file_time_type::clock::now();
    constexpr std::chrono::hours hour{1};
    write("n:: 1", now - 2 * hour);
    const auto vault = vault_of(folder.path());
    CHECK(vault->names("a.md")("n") == 1.0);
    write("n:: 2", now - hour);
    CHECK(vault->names("a.md")("n") == 2.0);
    // A time that stays recent, however slowly this runs.
    write("n:: 3", now + hour);
    CHECK(vault->names("a.md")("n") == 3.0);
    write("n:: 4", now + hour);
    CHECK(vault->names("a.md")("n") == 4.0);
}

TEST_CASE("Vault: one opened on demand looks at the folder only when it must") {
    const TemporaryFolder folder;
    write_file(folder / "a.md", "n:: 1");
    const auto vault = *Vault::on_demand(folder.path());
    CHECK(vault->names("a.md")("n") == 1.0);
    write_file(folder / "b.md", "");
    CHECK(said(vault->resolve("b")) == "b.md");
    write_file(folder / "b.md", "#late");
    CHECK(vault->tagged("late") == Strings{"b.md"});
    CHECK_FALSE(Vault::on_demand(folder / "missing"));
}

TEST_CASE("Vault: template folders are known from Obsidian's settings, or by their name") {
    const TemporaryFolder folder;
    const auto vault =
        vault_of(folder.path(),
                 {{".obsidian/templates.json", R"({"folder": "Vorlagen/"})"},
                  {".obsidian/plugins/templater-obsidian/data.json", R"({"templates_folder": "Meta/Forms"})"},
                  {".obsidian/plugins/obsidian-dice-roller/data.json",
                   R"({"formulas": 3, "diceModTemplateFolders": {"Flat": false, "Deep": true}})"}});
    for (const char* path :
         {"Vorlagen/a.md", "Meta/Forms/b/a.md", "Flat/a.md", "Deep/b/a.md", "b/z_Templates/a.md"})
        CHECK(vault->is_template(path));
    for (const char* path :
         {"Templates.md", "Meta/a.md", "Flat/b/a.md", "Deeper/a.md", "Monster Templates/a.md"})
        CHECK_FALSE(vault->is_template(path));
    write_file(folder / ".obsidian/templates.json", "{damaged");
    CHECK_FALSE((*Vault::reindex(vault))->is_template("Vorlagen/a.md"));
}
