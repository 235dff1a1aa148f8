// Writes DnDFile's files, field by field.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace diecast::testing {

struct DndBytes {
    using Texts = std::initializer_list<std::string_view>;

    std::string bytes;

    DndBytes& number(std::int64_t value, unsigned size = 4) {
        for (unsigned i = size; i > 0; --i)
            bytes += static_cast<char>(static_cast<std::uint64_t>(value) >> (8 * (i - 1)));
        return *this;
    }
    DndBytes& nulls(int count) {
        for (int i = 0; i < count; ++i)
            number(-2, 2);
        return *this;
    }
    DndBytes& texts(Texts all) {
        for (const std::string_view text : all)
            number(std::ssize(text), 2).bytes += text;
        return *this;
    }
    DndBytes& list(Texts all) { return number(std::ssize(all), 2).texts(all); }

    /// All before the equipment, blank but for the name.
    DndBytes& front(std::string_view name, int version = 1) {
        return number(version).texts({name}).nulls(17 + 5 + 14).number(0, 8);
    }
    /// All after the equipment, up to the classes themselves.
    DndBytes& back(int classes = 0) {
        return texts({"HUMAN"}).nulls(1).list({}).number(0, 8).number(classes);
    }
    DndBytes& class_start(std::string_view tag, std::string_view name, int level = 3) {
        return texts({"DnD.model." + std::string{tag}, name})
            .number(level)
            .number(4500)
            .number(10)
            .list({"Mine"});
    }
};

inline DndBytes dnd_with_classes(int count, int version = 1, std::string_view name = "Ann") {
    return DndBytes{}.front(name, version).nulls(2).number(0).back(count);
}

} // namespace diecast::testing
