// A sheet as another program, Poppler, reads it.
#pragma once

#include "compat/catch.hpp"
#include "gui/harness/process.hpp"
#include "print/sheet.hpp"

namespace diecast::testing {

class Printed {
public:
    struct Word {
        std::string text;
        int page = 0;
        double left = 0, top = 0, right = 0, bottom = 0;
    };

    explicit Printed(const characters::Character& character, const print::Page& page = {}) {
        REQUIRE(print::write_pdf(character, page, path_));
    }

    std::string info() const { return output_of({"pdfinfo", path_}); }
    /// In the order of drawing, with one space between words.
    std::string text() const {
        std::istringstream stream(output_of({"pdftotext", "-raw", path_, "-"}));
        std::string text;
        for (std::string word; stream >> word;)
            text += word + ' ';
        return text;
    }

    /// Reads lines such as: <word xMin="18.0" yMin="20.5" xMax="60.1" yMax="31.0">Wren</word>
    std::vector<Word> words() const {
        std::istringstream stream(output_of({"pdftotext", "-bbox", path_, "-"}));
        std::vector<Word> words;
        int page = 0;
        for (std::string line; std::getline(stream, line);) {
            page += line.find("<page ") == std::string::npos ? 0 : 1;
            if (line.find("<word ") == std::string::npos)
                continue;
            const auto number = [&](const char* name) { return std::stod(line.substr(line.find(name) + 6)); };
            const std::size_t start = line.find('>') + 1;
            words.push_back({line.substr(start, line.rfind('<') - start), page, number("xMin"),
                             number("yMin"), number("xMax"), number("yMax")});
        }
        return words;
    }

private:
    static std::string output_of(const Words& command) {
        Process tool(command);
        REQUIRE(tool.finish() == 0);
        REQUIRE(tool.errors().empty());
        return tool.output();
    }

    TemporaryFolder folder_;
    std::string path_ = folder_ / "sheet.pdf";
};

} // namespace diecast::testing
